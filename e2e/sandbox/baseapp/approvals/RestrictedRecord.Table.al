namespace System.Automation;

table 1550 "Restricted Record"
{
    fields
    {
        field(1; ID; BigInteger) { AutoIncrement = true; }
        field(2; "Record ID"; RecordID) { }
        field(3; Details; Text[250]) { }
    }

    keys
    {
        key(Key1; ID) { Clustered = true; }
        key(Key2; "Record ID") { }
    }
}
