namespace Microsoft.Manufacturing.Document;

table 5406 "Prod. Order Line"
{
    fields
    {
        field(1; Status; Enum "Production Order Status") { }
        field(2; "Prod. Order No."; Code[20]) { }
        field(3; "Line No."; Integer) { }
        field(11; "Item No."; Code[20]) { }
        field(12; "Variant Code"; Code[10]) { }
        field(20; "Location Code"; Code[10]) { }
        field(83; "Remaining Qty. (Base)"; Decimal) { DecimalPlaces = 0 : 5; }
    }

    keys
    {
        key(Key1; Status, "Prod. Order No.", "Line No.") { Clustered = true; }
    }
}
