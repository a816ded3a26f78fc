namespace System.Utilities;

table 700 "Error Message"
{
    fields
    {
        field(1; ID; Integer) { AutoIncrement = true; }
        field(2; "Record ID"; RecordID) { }
        field(22; Message; Text[2048]) { Editable = false; }
    }

    keys
    {
        key(Key1; ID) { Clustered = true; }
    }
}
