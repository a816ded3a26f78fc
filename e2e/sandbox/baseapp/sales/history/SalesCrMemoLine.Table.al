namespace Microsoft.Sales.History;

using Microsoft.Foundation.Enums;
using Microsoft.Pricing.Calculation;
using Microsoft.Sales.Document;

table 115 "Sales Cr.Memo Line"
{
    fields
    {
        field(2; "Sell-to Customer No."; Code[20]) { }
        field(3; "Document No."; Code[20]) { }
        field(4; "Line No."; Integer) { }
        field(5; Type; Enum "Sales Line Type") { }
        field(6; "No."; Code[20]) { }
        field(7; "Location Code"; Code[10]) { }
        field(8; "Posting Group"; Code[20]) { }
        field(10; "Shipment Date"; Date) { }
        field(11; Description; Text[100]) { }
        field(12; "Description 2"; Text[50]) { }
        field(13; "Unit of Measure"; Text[50]) { }
        field(15; Quantity; Decimal) { DecimalPlaces = 0 : 5; }
        field(22; "Unit Price"; Decimal) { }
        field(23; "Unit Cost (LCY)"; Decimal) { }
        field(25; "VAT %"; Decimal) { DecimalPlaces = 0 : 5; }
        field(27; "Line Discount %"; Decimal)
        {
            MinValue = 0;
            MaxValue = 100;
            DecimalPlaces = 0 : 5;
        }
        field(28; "Line Discount Amount"; Decimal) { }
        field(29; Amount; Decimal) { }
        field(30; "Amount Including VAT"; Decimal) { }
        field(32; "Allow Invoice Disc."; Boolean) { InitValue = true; }
        field(40; "Shortcut Dimension 1 Code"; Code[20]) { }
        field(41; "Shortcut Dimension 2 Code"; Code[20]) { }
        field(42; "Customer Price Group"; Code[10]) { }
        field(65; "Order No."; Code[20]) { }
        field(66; "Order Line No."; Integer) { }
        field(68; "Bill-to Customer No."; Code[20]) { }
        field(69; "Inv. Discount Amount"; Decimal) { }
        field(74; "Gen. Bus. Posting Group"; Code[20]) { }
        field(75; "Gen. Prod. Posting Group"; Code[20]) { }
        field(77; "VAT Calculation Type"; Enum "Tax Calculation Type") { }
        field(80; "Attached to Line No."; Integer) { }
        field(89; "VAT Bus. Posting Group"; Code[20]) { }
        field(90; "VAT Prod. Posting Group"; Code[20]) { }
        field(99; "VAT Base Amount"; Decimal) { Editable = false; }
        field(101; "System-Created Entry"; Boolean) { }
        field(103; "Line Amount"; Decimal) { }
        field(106; "VAT Identifier"; Code[20]) { }
        field(131; "Posting Date"; Date) { }
        field(5402; "Variant Code"; Code[10]) { }
        field(5404; "Qty. per Unit of Measure"; Decimal) { DecimalPlaces = 0 : 5; }
        field(5407; "Unit of Measure Code"; Code[10]) { }
        field(5415; "Quantity (Base)"; Decimal) { DecimalPlaces = 0 : 5; }
        field(5700; "Responsibility Center"; Code[10]) { }
        field(5811; "Appl.-from Item Entry"; Integer) { }
        field(6600; "Return Receipt No."; Code[20]) { }
        field(7000; "Price Calculation Method"; Enum "Price Calculation Method") { }
        field(7001; "Allow Line Disc."; Boolean) { InitValue = true; }
        field(7002; "Customer Disc. Group"; Code[20]) { }
    }

    keys
    {
        key(Key1; "Document No.", "Line No.") { Clustered = true; }
        key(Key3; "Sell-to Customer No.") { }
    }
}
