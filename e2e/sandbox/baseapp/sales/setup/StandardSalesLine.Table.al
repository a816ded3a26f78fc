namespace Microsoft.Sales.Document;

using Microsoft.Finance.GeneralLedger.Account;
using Microsoft.Inventory.Item;

table 171 "Standard Sales Line"
{
    fields
    {
        field(1; "Standard Sales Code"; Code[10])
        {
            Editable = false;
            TableRelation = "Standard Sales Code";
        }
        field(2; "Line No."; Integer) { Editable = false; }
        field(3; Type; Enum "Sales Line Type") { }
        field(4; "No."; Code[20])
        {
            TableRelation = if (Type = const("G/L Account")) "G/L Account"
                else if (Type = const(Item)) Item where(Blocked = const(false));
        }
        field(5; Description; Text[100]) { }
        field(6; Quantity; Decimal) { DecimalPlaces = 0 : 5; }
    }

    keys
    {
        key(Key1; "Standard Sales Code", "Line No.") { Clustered = true; }
    }
}
