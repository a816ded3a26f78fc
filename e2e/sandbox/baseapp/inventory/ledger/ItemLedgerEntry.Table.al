namespace Microsoft.Inventory.Ledger;

using Microsoft.Foundation.Enums;
using Microsoft.Inventory.Tracking;

table 32 "Item Ledger Entry"
{
    DrillDownPageId = "Item Ledger Entries";

    fields
    {
        field(1; "Entry No."; Integer) { }
        field(2; "Item No."; Code[20]) { }
        field(3; "Posting Date"; Date) { }
        field(4; "Entry Type"; Enum "Item Ledger Entry Type") { }
        field(5; "Source No."; Code[20]) { }
        field(6; "Document No."; Code[20]) { }
        field(7; Description; Text[100]) { }
        field(8; "Location Code"; Code[10]) { }
        field(12; Quantity; Decimal) { DecimalPlaces = 0 : 5; }
        field(13; "Remaining Quantity"; Decimal) { DecimalPlaces = 0 : 5; }
        field(14; "Invoiced Quantity"; Decimal) { DecimalPlaces = 0 : 5; }
        field(21; "SIFT Bucket No."; Integer) { }
        field(29; Open; Boolean) { }
        field(33; "Global Dimension 1 Code"; Code[20]) { }
        field(34; "Global Dimension 2 Code"; Code[20]) { }
        field(36; Positive; Boolean) { }
        field(41; "Source Type"; Enum "Analysis Source Type") { }
        field(47; "Drop Shipment"; Boolean) { }
        field(60; "Document Date"; Date) { }
        field(61; "External Document No."; Code[35]) { }
        field(70; "Reserved Quantity"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Reservation Entry"."Quantity (Base)" where(
                "Source ID" = const(''),
                "Source Ref. No." = field("Entry No."),
                "Source Type" = const(32),
                "Source Subtype" = const("0"),
                "Source Batch Name" = const(''),
                "Source Prod. Order Line" = const(0),
                "Reservation Status" = const(Reservation)));
            DecimalPlaces = 0 : 5;
        }
        field(79; "Document Type"; Enum "Item Ledger Document Type") { }
        field(80; "Document Line No."; Integer) { }
        field(5402; "Variant Code"; Code[10]) { }
        field(5404; "Qty. per Unit of Measure"; Decimal) { DecimalPlaces = 0 : 5; }
        field(5407; "Unit of Measure Code"; Code[10]) { }
        field(5800; "Completely Invoiced"; Boolean) { }
        field(5802; "Applied Entry to Adjust"; Boolean) { }
        field(5803; "Cost Amount (Expected)"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Value Entry"."Cost Amount (Expected)" where("Item Ledger Entry No." = field("Entry No.")));
        }
        field(5804; "Cost Amount (Actual)"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Value Entry"."Cost Amount (Actual)" where("Item Ledger Entry No." = field("Entry No.")));
        }
        field(5814; "Purchase Amount (Actual)"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Value Entry"."Purchase Amount (Actual)" where("Item Ledger Entry No." = field("Entry No.")));
        }
        field(5815; "Sales Amount (Expected)"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Value Entry"."Sales Amount (Expected)" where("Item Ledger Entry No." = field("Entry No.")));
        }
        field(5816; "Sales Amount (Actual)"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Value Entry"."Sales Amount (Actual)" where("Item Ledger Entry No." = field("Entry No.")));
        }
        field(5818; "Shipped Qty. Not Returned"; Decimal) { }
        field(6500; "Serial No."; Code[50]) { }
        field(6501; "Lot No."; Code[50]) { }
        field(6515; "Package No."; Code[50]) { }
    }

    keys
    {
        key(Key1; "Entry No.") { Clustered = true; }
        key(Key2; "Item No.", "SIFT Bucket No.") { SumIndexFields = "Invoiced Quantity", Quantity; }
        key(Key3; "Item No.", "Posting Date") { IncludedFields = Quantity, "Location Code"; }
        key(Key4; "Item No.", "Entry Type", "Variant Code", "Drop Shipment", "Location Code", "Posting Date", "SIFT Bucket No.")
        {
            SumIndexFields = Quantity, "Invoiced Quantity";
        }
        key(Key5; "Source Type", "Source No.", "Item No.", "Variant Code", "Posting Date") { IncludedFields = Quantity; }
        key(Key6; "Item No.", Open, "Variant Code", Positive, "Location Code", "Posting Date")
        {
            IncludedFields = "Document Type", "Document No.", "Serial No.", "Lot No.", "Package No.", Quantity, "Remaining Quantity";
        }
        key(Key7; "Location Code", "Item No.", "Variant Code", Open, Positive)
        {
            IncludedFields = Quantity, "Remaining Quantity";
        }
        key(Key9; "Document No.", "Document Type", "Document Line No.") { IncludedFields = "Entry Type", "Item No."; }
        key(Key13; "Item No.", "Applied Entry to Adjust") { }
        key(Key14; "Item No.", Positive, "Location Code", "Variant Code") { }
        key(Key17; "Item No.", Open, "Variant Code", Positive, "Lot No.", "Serial No.", "Package No.")
        {
            IncludedFields = "Remaining Quantity";
        }
        key(Key19; "Lot No.") { }
        key(Key20; "Serial No.", "Item No.", Open, "Variant Code", Positive, "Location Code", "Posting Date") { }
        key(Key21; SystemModifiedAt) { }
        key(Key25; "Entry Type", "Item No.") { }
    }

    internal procedure SelectOpen(ItemNo: Code[20]; VariantCode: Code[10]; LocationCode: Code[10]; Inbound: Boolean)
    begin
        SetCurrentKey("Item No.", Open, "Variant Code", Positive, "Location Code", "Posting Date");
        SetRange("Item No.", ItemNo);
        SetRange(Open, true);
        SetRange("Variant Code", VariantCode);
        SetRange(Positive, Inbound);
        SetRange("Location Code", LocationCode);
    end;
}
