namespace Microsoft.Inventory.Costing;

enum 30 "Automatic Cost Adjustment Type"
{
    value(0; Never) { }
    value(1; Day) { }
    value(2; Week) { }
    value(3; Month) { }
    value(4; Quarter) { }
    value(5; Year) { }
    value(6; Always) { }
}
