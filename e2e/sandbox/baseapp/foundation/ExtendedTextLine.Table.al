namespace Microsoft.Foundation.ExtendedText;

table 280 "Extended Text Line"
{
    fields
    {
        field(1; "Table Name"; Enum "Extended Text Table Name") { }
        field(2; "No."; Code[20]) { }
        field(3; "Language Code"; Code[10]) { }
        field(4; "Text No."; Integer) { }
        field(5; "Line No."; Integer) { }
        field(6; Text; Text[100]) { }
    }

    keys
    {
        key(Key1; "Table Name", "No.", "Language Code", "Text No.", "Line No.") { Clustered = true; }
    }
}
