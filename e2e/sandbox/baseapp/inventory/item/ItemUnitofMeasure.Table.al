namespace Microsoft.Inventory.Item;

using Microsoft.Foundation.UOM;

table 5404 "Item Unit of Measure"
{
    fields
    {
        field(1; "Item No."; Code[20])
        {
            NotBlank = true;
            TableRelation = Item;
        }
        field(2; Code; Code[10])
        {
            NotBlank = true;
            TableRelation = "Unit of Measure";
        }
        field(3; "Qty. per Unit of Measure"; Decimal)
        {
            InitValue = 1;
            DecimalPlaces = 0 : 5;
        }
        field(7304; Weight; Decimal) { }
    }

    keys
    {
        key(Key1; "Item No.", Code) { Clustered = true; }
    }
}
