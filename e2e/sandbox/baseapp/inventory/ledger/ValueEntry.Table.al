namespace Microsoft.Inventory.Ledger;

using Microsoft.Foundation.Enums;
using Microsoft.Inventory.Costing;

table 5802 "Value Entry"
{
    fields
    {
        field(1; "Entry No."; Integer) { }
        field(2; "Item No."; Code[20]) { }
        field(3; "Posting Date"; Date) { }
        field(4; "Item Ledger Entry Type"; Enum "Item Ledger Entry Type") { }
        field(5; "Source No."; Code[20]) { }
        field(6; "Document No."; Code[20]) { }
        field(7; Description; Text[100]) { }
        field(8; "Location Code"; Code[10]) { }
        field(9; "Inventory Posting Group"; Code[20]) { }
        field(11; "Item Ledger Entry No."; Integer) { }
        field(12; "Valued Quantity"; Decimal) { DecimalPlaces = 0 : 5; }
        field(13; "Item Ledger Entry Quantity"; Decimal) { DecimalPlaces = 0 : 5; }
        field(14; "Invoiced Quantity"; Decimal) { DecimalPlaces = 0 : 5; }
        field(15; "Cost per Unit"; Decimal) { }
        field(17; "Sales Amount (Actual)"; Decimal) { }
        field(33; "Global Dimension 1 Code"; Code[20]) { }
        field(34; "Global Dimension 2 Code"; Code[20]) { }
        field(41; "Source Type"; Enum "Analysis Source Type") { }
        field(43; "Cost Amount (Actual)"; Decimal) { }
        field(45; "Cost Posted to G/L"; Decimal) { }
        field(47; "Drop Shipment"; Boolean) { }
        field(79; "Document Type"; Enum "Item Ledger Document Type") { }
        field(80; "Document Line No."; Integer) { }
        field(98; "Expected Cost"; Boolean) { }
        field(99; "Item Charge No."; Code[20]) { }
        field(105; "Entry Type"; Enum "Cost Entry Type") { }
        field(106; "Variance Type"; Enum "Cost Variance Type") { }
        field(148; "Purchase Amount (Actual)"; Decimal) { }
        field(150; "Sales Amount (Expected)"; Decimal) { }
        field(151; "Cost Amount (Expected)"; Decimal) { }
        field(152; "Cost Amount (Non-Invtbl.)"; Decimal) { }
        field(480; "Dimension Set ID"; Integer) { }
        field(5402; "Variant Code"; Code[10]) { }
        field(5818; Adjustment; Boolean) { }
    }

    keys
    {
        key(Key1; "Entry No.") { Clustered = true; }
        key(Key2; "Item Ledger Entry No.", "Entry Type")
        {
            IncludedFields = "Invoiced Quantity", "Sales Amount (Expected)", "Sales Amount (Actual)", "Cost Amount (Expected)", "Cost Amount (Actual)", "Cost Amount (Non-Invtbl.)", "Purchase Amount (Actual)", "Item Charge No.", "Variance Type";
        }
        key(Key3; "Item Ledger Entry No.", "Document No.", "Document Line No.")
        {
            IncludedFields = "Invoiced Quantity", "Cost Amount (Expected)", "Cost Amount (Actual)", "Entry Type", "Expected Cost", "Item Charge No.";
        }
        key(Key5; "Item No.", "Posting Date", "Item Ledger Entry Type", "Entry Type", "Variance Type", "Item Charge No.", "Location Code", "Variant Code", "Global Dimension 1 Code", "Global Dimension 2 Code", "Source Type", "Source No.")
        {
            IncludedFields = "Invoiced Quantity", "Sales Amount (Expected)", "Sales Amount (Actual)", "Cost Amount (Expected)", "Cost Amount (Actual)", "Cost Amount (Non-Invtbl.)", "Purchase Amount (Actual)", "Cost Posted to G/L", "Item Ledger Entry Quantity";
        }
        key(Key6; "Document No.") { }
        key(Key8; "Source Type", "Source No.", "Item No.", "Posting Date", "Entry Type", Adjustment, "Item Ledger Entry Type")
        {
            IncludedFields = "Cost Amount (Non-Invtbl.)", "Cost Amount (Actual)", "Cost Amount (Expected)", "Sales Amount (Actual)", "Sales Amount (Expected)", "Invoiced Quantity", "Global Dimension 1 Code", "Global Dimension 2 Code";
        }
        key(Key9; "Item Charge No.", "Inventory Posting Group", "Item No.") { }
        key(Key14; "Item Ledger Entry Type", "Posting Date", "Item No.", "Inventory Posting Group", "Dimension Set ID")
        {
            IncludedFields = "Invoiced Quantity", "Sales Amount (Actual)", "Purchase Amount (Actual)";
        }
        key(Key16; "Location Code", "Inventory Posting Group") { }
        key(Key19; "Document No.", "Document Line No.", "Document Type")
        {
            IncludedFields = "Cost Amount (Actual)", "Entry Type";
        }
    }
}
