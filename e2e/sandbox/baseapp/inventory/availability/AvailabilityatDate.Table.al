namespace Microsoft.Inventory.Availability;

table 390 "Availability at Date"
{
    fields
    {
        field(1; "Period Start"; Date) { }
        field(2; "Scheduled Receipt"; Decimal) { DecimalPlaces = 0 : 5; }
        field(3; "Gross Requirement"; Decimal) { DecimalPlaces = 0 : 5; }
        field(4; "Period End"; Date) { }
    }

    keys
    {
        key(Key1; "Period Start") { Clustered = true; }
    }
}
