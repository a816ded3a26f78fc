namespace Microsoft.Purchases.History;

using Microsoft.Finance.GeneralLedger.Journal;
using Microsoft.Pricing.Calculation;
using Microsoft.Purchases.Payables;
using Microsoft.Utilities;
using System.Security.User;

table 122 "Purch. Inv. Header"
{
    DataCaptionFields = "No.", "Buy-from Vendor Name";

    fields
    {
        field(2; "Buy-from Vendor No."; Code[20]) { NotBlank = true; }
        field(3; "No."; Code[20]) { }
        field(4; "Pay-to Vendor No."; Code[20]) { NotBlank = true; }
        field(5; "Pay-to Name"; Text[100]) { }
        field(11; "Your Reference"; Text[35]) { }
        field(13; "Ship-to Name"; Text[100]) { }
        field(15; "Ship-to Address"; Text[100]) { }
        field(17; "Ship-to City"; Text[30]) { }
        field(19; "Order Date"; Date) { }
        field(20; "Posting Date"; Date) { }
        field(21; "Expected Receipt Date"; Date) { }
        field(22; "Posting Description"; Text[100]) { }
        field(23; "Payment Terms Code"; Code[10]) { }
        field(24; "Due Date"; Date) { }
        field(27; "Shipment Method Code"; Code[10]) { }
        field(28; "Location Code"; Code[10]) { }
        field(29; "Shortcut Dimension 1 Code"; Code[20]) { }
        field(30; "Shortcut Dimension 2 Code"; Code[20]) { }
        field(31; "Vendor Posting Group"; Code[20]) { }
        field(32; "Currency Code"; Code[10]) { }
        field(33; "Currency Factor"; Decimal)
        {
            MinValue = 0;
            DecimalPlaces = 0 : 15;
        }
        field(35; "Prices Including VAT"; Boolean) { }
        field(37; "Invoice Disc. Code"; Code[20]) { }
        field(43; "Purchaser Code"; Code[20]) { }
        field(44; "Order No."; Code[20]) { }
        field(51; "On Hold"; Code[3]) { }
        field(52; "Applies-to Doc. Type"; Enum "Gen. Journal Document Type") { }
        field(53; "Applies-to Doc. No."; Code[20]) { }
        field(60; Amount; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Purch. Inv. Line".Amount where("Document No." = field("No.")));
        }
        field(61; "Amount Including VAT"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Purch. Inv. Line"."Amount Including VAT" where("Document No." = field("No.")));
        }
        field(66; "Vendor Order No."; Code[35]) { }
        field(68; "Vendor Invoice No."; Code[35]) { }
        field(74; "Gen. Bus. Posting Group"; Code[20]) { }
        field(79; "Buy-from Vendor Name"; Text[100]) { }
        field(99; "Document Date"; Date) { }
        field(104; "Payment Method Code"; Code[10]) { }
        field(111; "Pre-Assigned No."; Code[20]) { }
        field(116; "VAT Bus. Posting Group"; Code[20]) { }
        field(140; "Prepayment Invoice"; Boolean) { }
        field(141; "Prepayment Order No."; Code[20]) { }
        field(151; "Quote No."; Code[20]) { }
        field(1302; Closed; Boolean)
        {
            FieldClass = FlowField;
            CalcFormula = -exist("Vendor Ledger Entry" where("Entry No." = field("Vendor Ledger Entry No."), Open = filter(true)));
        }
        field(1303; "Remaining Amount"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = -sum("Detailed Vendor Ledg. Entry".Amount where(
                "Vendor Ledger Entry No." = field("Vendor Ledger Entry No.")));
        }
        field(1304; "Vendor Ledger Entry No."; Integer) { }
        field(1305; "Invoice Discount Amount"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Purch. Inv. Line"."Inv. Discount Amount" where("Document No." = field("No.")));
        }
        field(1310; Cancelled; Boolean)
        {
            FieldClass = FlowField;
            CalcFormula = exist("Cancelled Document" where("Source ID" = const(122), "Cancelled Doc. No." = field("No.")));
        }
        field(1311; Corrective; Boolean)
        {
            FieldClass = FlowField;
            CalcFormula = exist("Cancelled Document" where("Source ID" = const(124), "Cancelled By Doc. No." = field("No.")));
        }
        field(5700; "Responsibility Center"; Code[10]) { }
        field(7000; "Price Calculation Method"; Enum "Price Calculation Method") { }
    }

    keys
    {
        key(Key1; "No.") { Clustered = true; }
        key(Key2; "Order No.") { }
        key(Key3; "Pre-Assigned No.") { }
        key(Key4; "Vendor Invoice No.", "Posting Date") { }
        key(Key5; "Buy-from Vendor No.") { }
        key(Key7; "Pay-to Vendor No.") { }
        key(Key8; "Posting Date") { }
    }

    procedure SetSecurityFilterOnRespCenter()
    var
        UserSetupManagement: Codeunit "User Setup Management";
    begin
        if UserSetupManagement.GetPurchasesFilter() = '' then
            exit;
        FilterGroup(2);
        SetRange("Responsibility Center", UserSetupManagement.GetPurchasesFilter());
        FilterGroup(0);
    end;
}
