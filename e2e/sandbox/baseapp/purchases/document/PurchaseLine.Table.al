namespace Microsoft.Purchases.Document;

using Microsoft.Finance.Currency;
using Microsoft.Finance.GeneralLedger.Setup;
using Microsoft.Finance.VAT.Setup;
using Microsoft.Foundation.Enums;
using Microsoft.Foundation.UOM;
using Microsoft.Inventory.Item;
using Microsoft.Inventory.Location;
using Microsoft.Inventory.Tracking;
using Microsoft.Pricing.Calculation;
using Microsoft.Purchases.Vendor;

table 39 "Purchase Line"
{
    fields
    {
        field(1; "Document Type"; Enum "Purchase Document Type") { }
        field(2; "Buy-from Vendor No."; Code[20])
        {
            Editable = false;
            TableRelation = Vendor;
        }
        field(3; "Document No."; Code[20])
        {
            TableRelation = "Purchase Header"."No." where("Document Type" = field("Document Type"));
        }
        field(4; "Line No."; Integer) { }
        field(5; Type; Enum "Purchase Line Type") { }
        field(6; "No."; Code[20]) { }
        field(7; "Location Code"; Code[10]) { TableRelation = Location where("Use As In-Transit" = const(false)); }
        field(8; "Posting Group"; Code[20])
        {
            Editable = false;
            TableRelation = if (Type = const(Item)) "Inventory Posting Group";
        }
        field(10; "Expected Receipt Date"; Date) { }
        field(11; Description; Text[100]) { }
        field(12; "Description 2"; Text[50]) { }
        field(13; "Unit of Measure"; Text[50]) { }
        field(15; Quantity; Decimal) { DecimalPlaces = 0 : 5; }
        field(16; "Outstanding Quantity"; Decimal)
        {
            DecimalPlaces = 0 : 5;
            Editable = false;
        }
        field(17; "Qty. to Invoice"; Decimal) { DecimalPlaces = 0 : 5; }
        field(18; "Qty. to Receive"; Decimal) { DecimalPlaces = 0 : 5; }
        field(22; "Direct Unit Cost"; Decimal) { }
        field(23; "Unit Cost (LCY)"; Decimal) { }
        field(25; "VAT %"; Decimal)
        {
            DecimalPlaces = 0 : 5;
            Editable = false;
        }
        field(27; "Line Discount %"; Decimal)
        {
            MinValue = 0;
            MaxValue = 100;
            DecimalPlaces = 0 : 5;
        }
        field(28; "Line Discount Amount"; Decimal) { }
        field(29; Amount; Decimal) { Editable = false; }
        field(30; "Amount Including VAT"; Decimal) { Editable = false; }
        field(32; "Allow Invoice Disc."; Boolean) { InitValue = true; }
        field(40; "Shortcut Dimension 1 Code"; Code[20]) { }
        field(41; "Shortcut Dimension 2 Code"; Code[20]) { }
        field(56; "Recalculate Invoice Disc."; Boolean) { Editable = false; }
        field(57; "Outstanding Amount"; Decimal) { Editable = false; }
        field(58; "Qty. Rcd. Not Invoiced"; Decimal)
        {
            DecimalPlaces = 0 : 5;
            Editable = false;
        }
        field(59; "Amt. Rcd. Not Invoiced"; Decimal) { Editable = false; }
        field(60; "Quantity Received"; Decimal)
        {
            DecimalPlaces = 0 : 5;
            Editable = false;
        }
        field(61; "Quantity Invoiced"; Decimal)
        {
            DecimalPlaces = 0 : 5;
            Editable = false;
        }
        field(63; "Receipt No."; Code[20]) { Editable = false; }
        field(64; "Receipt Line No."; Integer) { Editable = false; }
        field(68; "Pay-to Vendor No."; Code[20])
        {
            Editable = false;
            TableRelation = Vendor;
        }
        field(69; "Inv. Discount Amount"; Decimal) { Editable = false; }
        field(73; "Drop Shipment"; Boolean) { Editable = false; }
        field(74; "Gen. Bus. Posting Group"; Code[20]) { TableRelation = "Gen. Business Posting Group"; }
        field(75; "Gen. Prod. Posting Group"; Code[20]) { TableRelation = "Gen. Product Posting Group"; }
        field(77; "VAT Calculation Type"; Enum "Tax Calculation Type") { Editable = false; }
        field(80; "Attached to Line No."; Integer)
        {
            Editable = false;
            TableRelation = "Purchase Line"."Line No." where("Document Type" = field("Document Type"), "Document No." = field("Document No."));
        }
        field(89; "VAT Bus. Posting Group"; Code[20]) { TableRelation = "VAT Business Posting Group"; }
        field(90; "VAT Prod. Posting Group"; Code[20]) { TableRelation = "VAT Product Posting Group"; }
        field(91; "Currency Code"; Code[10])
        {
            Editable = false;
            TableRelation = Currency;
        }
        field(92; "Outstanding Amount (LCY)"; Decimal) { Editable = false; }
        field(93; "Amt. Rcd. Not Invoiced (LCY)"; Decimal) { Editable = false; }
        field(95; "Reserved Quantity"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Reservation Entry".Quantity where(
                "Source ID" = field("Document No."),
                "Source Ref. No." = field("Line No."),
                "Source Type" = const(39),
                "Source Subtype" = field("Document Type"),
                "Reservation Status" = const(Reservation)));
            DecimalPlaces = 0 : 5;
            Editable = false;
        }
        field(101; "System-Created Entry"; Boolean) { Editable = false; }
        field(103; "Line Amount"; Decimal) { }
        field(106; "VAT Identifier"; Code[20]) { Editable = false; }
        field(110; "Prepmt. Line Amount"; Decimal) { MinValue = 0; }
        field(111; "Prepmt. Amt. Inv."; Decimal) { Editable = false; }
        field(129; "Prepmt. Amount Inv. (LCY)"; Decimal) { Editable = false; }
        field(132; "Prepmt. VAT Amount Inv. (LCY)"; Decimal) { Editable = false; }
        field(5402; "Variant Code"; Code[10])
        {
            TableRelation = if (Type = const(Item), "Document Type" = filter(<> "Credit Memo" & <> "Return Order")) "Item Variant".Code where("Item No." = field("No."), Blocked = const(false), "Purchasing Blocked" = const(false))
                else if (Type = const(Item), "Document Type" = filter("Credit Memo" | "Return Order")) "Item Variant".Code where("Item No." = field("No."), Blocked = const(false));
        }
        field(5404; "Qty. per Unit of Measure"; Decimal)
        {
            InitValue = 1;
            DecimalPlaces = 0 : 5;
            Editable = false;
        }
        field(5407; "Unit of Measure Code"; Code[10])
        {
            TableRelation = if (Type = const(Item), "No." = filter(<> '')) "Item Unit of Measure".Code where("Item No." = field("No."))
                else if (Type = filter("Charge (Item)" | "Fixed Asset" | "G/L Account")) "Unit of Measure";
        }
        field(5415; "Quantity (Base)"; Decimal) { DecimalPlaces = 0 : 5; }
        field(5416; "Outstanding Qty. (Base)"; Decimal)
        {
            DecimalPlaces = 0 : 5;
            Editable = false;
        }
        field(5495; "Reserved Qty. (Base)"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Reservation Entry"."Quantity (Base)" where(
                "Source Type" = const(39),
                "Source Subtype" = field("Document Type"),
                "Source ID" = field("Document No."),
                "Source Ref. No." = field("Line No."),
                "Reservation Status" = const(Reservation)));
            DecimalPlaces = 0 : 5;
            Editable = false;
        }
        field(5700; "Responsibility Center"; Code[10])
        {
            Editable = false;
            TableRelation = "Responsibility Center";
        }
        field(5752; "Completely Received"; Boolean) { Editable = false; }
        field(5803; "Return Qty. to Ship"; Decimal) { DecimalPlaces = 0 : 5; }
        field(5805; "Return Qty. Shipped Not Invd."; Decimal)
        {
            DecimalPlaces = 0 : 5;
            Editable = false;
        }
        field(5807; "Return Shpd. Not Invd."; Decimal) { Editable = false; }
        field(5808; "Return Shpd. Not Invd. (LCY)"; Decimal) { Editable = false; }
        field(5809; "Return Qty. Shipped"; Decimal)
        {
            DecimalPlaces = 0 : 5;
            Editable = false;
        }
        field(7000; "Price Calculation Method"; Enum "Price Calculation Method") { }
    }

    keys
    {
        key(Key1; "Document Type", "Document No.", "Line No.") { Clustered = true; }
        key(Key3; "Document Type", Type, "No.", "Variant Code", "Drop Shipment", "Location Code", "Expected Receipt Date")
        {
            IncludedFields = "Outstanding Qty. (Base)";
        }
        key(Key11; Type, "No.", "Variant Code", "Drop Shipment", "Location Code", "Document Type", "Expected Receipt Date") { }
        key(Key4; "Document Type", "Pay-to Vendor No.", "Currency Code", "Document No.")
        {
            IncludedFields = "Outstanding Amount", "Amt. Rcd. Not Invoiced", "Outstanding Amount (LCY)", "Amt. Rcd. Not Invoiced (LCY)", "Prepmt. Amount Inv. (LCY)", "Prepmt. VAT Amount Inv. (LCY)";
        }
        key(Key12; "Document Type", "Buy-from Vendor No.") { }
    }
}
