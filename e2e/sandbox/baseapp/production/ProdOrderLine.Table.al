namespace Microsoft.Manufacturing.Document;

table 5406 "Prod. Order Line"
{
    fields
    {
        field(1; Status; Enum "Production Order Status") { }
        field(2; "Prod. Order No."; Code[20]) { }
        field(3; "Line No."; Integer) { }
        field(11; "Item No."; Code[20]) { }
    }

    keys
    {
        key(Key1; Status, "Prod. Order No.", "Line No.") { Clustered = true; }
    }
}
