namespace Microsoft.Foundation.Comment;

table 97 "Comment Line"
{
    fields
    {
        field(1; "Table Name"; Enum "Comment Line Table Name") { }
        field(2; "No."; Code[20]) { }
        field(3; "Line No."; Integer) { }
        field(4; Date; Date) { }
        field(6; Comment; Text[80]) { }
    }

    keys
    {
        key(Key1; "Table Name", "No.", "Line No.") { Clustered = true; }
    }
}
