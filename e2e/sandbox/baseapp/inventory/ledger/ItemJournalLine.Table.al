namespace Microsoft.Inventory.Journal;

using Microsoft.Finance.GeneralLedger.Setup;
using Microsoft.Foundation.Enums;
using Microsoft.Foundation.UOM;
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
        field(3; "Item No."; Code[20])
        {
            TableRelation = Item;

            trigger OnValidate()
            var
                Item: Record Item;
            begin
                Item.Get("Item No.");
                Item.TestField(Blocked, false);
                Description := Item.Description;
                "Inventory Posting Group" := Item."Inventory Posting Group";
                "Gen. Prod. Posting Group" := Item."Gen. Prod. Posting Group";
                Validate("Unit of Measure Code", Item."Base Unit of Measure");
            end;
        }
        field(4; "Posting Date"; Date)
        {
            trigger OnValidate()
            begin
                "Document Date" := "Posting Date";
            end;
        }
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
        field(13; Quantity; Decimal)
        {
            DecimalPlaces = 0 : 5;

            trigger OnValidate()
            var
                UOMMgt: Codeunit "Unit of Measure Management";
            begin
                "Quantity (Base)" := UOMMgt.CalcBaseQty(Quantity, "Qty. per Unit of Measure");
                "Invoiced Quantity" := Quantity;
                "Invoiced Qty. (Base)" := "Quantity (Base)";
                Amount := Round(Quantity * "Unit Amount");
            end;
        }
        field(15; "Invoiced Quantity"; Decimal)
        {
            DecimalPlaces = 0 : 5;
            Editable = false;
        }
        field(16; "Unit Amount"; Decimal)
        {
            trigger OnValidate()
            begin
                if "Entry Type" <> "Entry Type"::Sale then
                    "Unit Cost" := "Unit Amount";
                Validate(Quantity);
            end;
        }
        field(17; "Unit Cost"; Decimal)
        {
            trigger OnValidate()
            begin
                if "Entry Type" <> "Entry Type"::Sale then
                    Validate("Unit Amount", "Unit Cost");
            end;
        }
        field(18; Amount; Decimal) { }
        field(29; "Applies-to Entry"; Integer) { }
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
        field(90; "Order Type"; Enum "Inventory Order Type") { }
        field(91; "Order No."; Code[20]) { }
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

            trigger OnValidate()
            var
                Item: Record Item;
                UOMMgt: Codeunit "Unit of Measure Management";
            begin
                Item.Get("Item No.");
                "Qty. per Unit of Measure" := UOMMgt.GetQtyPerUnitOfMeasure(Item, "Unit of Measure Code");
                "Unit Cost" := Item."Unit Cost" * "Qty. per Unit of Measure";
                "Unit Amount" := "Unit Cost";
                if "Entry Type" = "Entry Type"::Sale then
                    "Unit Amount" := Item."Unit Price" * "Qty. per Unit of Measure";
                Validate(Quantity);
            end;
        }
        field(5413; "Quantity (Base)"; Decimal) { DecimalPlaces = 0 : 5; }
        field(5415; "Invoiced Qty. (Base)"; Decimal)
        {
            DecimalPlaces = 0 : 5;
            Editable = false;
        }
        field(5807; "Applies-from Entry"; Integer) { }
        field(5808; "Invoice No."; Code[20]) { }
    }

    keys
    {
        key(Key1; "Journal Template Name", "Journal Batch Name", "Line No.") { Clustered = true; }
    }

    /// Names the invoice or credit memo in place of the shipment or receipt.
    internal procedure SwitchToInvoice()
    begin
        if "Invoice No." = '' then
            exit;
        "Document No." := "Invoice No.";
        "Invoice No." := '';
        // Each invoice type follows its movement type.
        "Document Type" := Enum::"Item Ledger Document Type".FromInteger("Document Type".AsInteger() + 1);
    end;
}
