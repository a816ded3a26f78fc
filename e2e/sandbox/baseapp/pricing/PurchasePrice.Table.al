namespace Microsoft.Purchases.Pricing;

table 7012 "Purchase Price"
{
    fields
    {
        field(1; "Item No."; Code[20]) { }
        field(2; "Vendor No."; Code[20]) { }
        field(3; "Currency Code"; Code[10]) { }
        field(4; "Starting Date"; Date) { }
        field(5; "Direct Unit Cost"; Decimal) { }
        field(14; "Minimum Quantity"; Decimal) { }
        field(5400; "Unit of Measure Code"; Code[10]) { }
        field(5700; "Variant Code"; Code[10]) { }
    }

    keys
    {
        key(Key1; "Item No.", "Vendor No.", "Starting Date", "Currency Code", "Variant Code", "Unit of Measure Code", "Minimum Quantity") { Clustered = true; }
    }
}
