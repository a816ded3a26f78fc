namespace Microsoft.Inventory.Journal;

using Microsoft.Finance.GeneralLedger.Setup;
using Microsoft.Foundation.Enums;
using Microsoft.Inventory.Item;
using Microsoft.Inventory.Ledger;
using Microsoft.Inventory.Location;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;

table 83 "Item Journal Line"
{
    fields
    {
        field(1; "Journal Template Name"; Code[10]) { }
        field(2; "Line No."; Integer) { }
        field(3; "Item No."; Code[20]) { TableRelation = Item; }
        field(4; "Posting Date"; Date) { }
        field(5; "Entry Type"; Enum "Item Ledger Entry Type") { }
        field(6; "Source No."; Code[20])
        {
            Editable = false;
            TableRelation = if ("Source Type" = const(Customer)) Customer
                else if ("Source Type" = const(Vendor)) Vendor
                else if ("Source Type" = const(Item)) Item;
        }
        field(7; "Document No."; Code[20]) { }
        field(8; Description; Text[100]) { }
        field(9; "Location Code"; Code[10]) { TableRelation = Location; }
        field(10; "Inventory Posting Group"; Code[20])
        {
            Editable = false;
            TableRelation = "Inventory Posting Group";
        }
        field(13; Quantity; Decimal) { DecimalPlaces = 0 : 5; }
        field(15; "Invoiced Quantity"; Decimal)
        {
            DecimalPlaces = 0 : 5;
            Editable = false;
        }
        field(16; "Unit Amount"; Decimal) { }
        field(17; "Unit Cost"; Decimal) { }
        field(18; Amount; Decimal) { }
        field(26; "Source Code"; Code[10]) { Editable = false; }
        field(32; "Item Shpt. Entry No."; Integer) { Editable = false; }
        field(39; "Source Type"; Enum "Analysis Source Type") { Editable = false; }
        field(41; "Journal Batch Name"; Code[10]) { }
        field(50; "New Location Code"; Code[10]) { TableRelation = Location; }
        field(57; "Gen. Bus. Posting Group"; Code[20]) { TableRelation = "Gen. Business Posting Group"; }
        field(58; "Gen. Prod. Posting Group"; Code[20]) { TableRelation = "Gen. Product Posting Group"; }
        field(60; "Document Date"; Date) { }
        field(62; "External Document No."; Code[35]) { }
        field(79; "Document Type"; Enum "Item Ledger Document Type") { }
        field(80; "Document Line No."; Integer) { }
        field(5402; "Variant Code"; Code[10])
        {
            TableRelation = "Item Variant".Code where("Item No." = field("Item No."));
        }
        field(5404; "Qty. per Unit of Measure"; Decimal)
        {
            InitValue = 1;
            DecimalPlaces = 0 : 5;
            Editable = false;
        }
        field(5407; "Unit of Measure Code"; Code[10])
        {
            TableRelation = "Item Unit of Measure".Code where("Item No." = field("Item No."));
        }
        field(5413; "Quantity (Base)"; Decimal) { DecimalPlaces = 0 : 5; }
        field(5415; "Invoiced Qty. (Base)"; Decimal)
        {
            DecimalPlaces = 0 : 5;
            Editable = false;
        }
    }

    keys
    {
        key(Key1; "Journal Template Name", "Journal Batch Name", "Line No.") { Clustered = true; }
    }
}
