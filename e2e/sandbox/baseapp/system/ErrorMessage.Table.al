namespace System.Utilities;

table 700 "Error Message"
{
    fields
    {
        field(1; ID; Integer) { AutoIncrement = true; }
        field(2; "Record ID"; RecordID) { }
        field(3; "Field Number"; Integer) { }
        field(4; "Message Type"; Option)
        {
            OptionMembers = Error, Warning, Information;
            Editable = false;
        }
        field(6; "Additional Information"; Text[250]) { Editable = false; }
        field(8; "Table Number"; Integer) { }
        field(10; "Context Record ID"; RecordID) { }
        field(22; Message; Text[2048]) { Editable = false; }
    }

    keys
    {
        key(Key1; ID) { Clustered = true; }
    }
}
