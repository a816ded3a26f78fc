namespace Microsoft.Warehouse.Activity;

table 5767 "Warehouse Activity Line"
{
    fields
    {
        field(1; "Activity Type"; Enum "Warehouse Activity Type") { }
        field(2; "No."; Code[20]) { }
        field(3; "Line No."; Integer) { }
        field(4; "Source Type"; Integer) { }
        field(5; "Source Subtype"; Option) { OptionMembers = "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10"; }
        field(6; "Source No."; Code[20]) { }
        field(7; "Source Line No."; Integer) { }
    }

    keys
    {
        key(Key1; "Activity Type", "No.", "Line No.") { Clustered = true; }
    }
}
