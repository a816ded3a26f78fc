namespace Microsoft.Sales.History;

using Microsoft.Finance.GeneralLedger.Journal;
using Microsoft.Pricing.Calculation;
using Microsoft.Sales.Receivables;
using Microsoft.Utilities;
using System.Security.User;

table 112 "Sales Invoice Header"
{
    DataCaptionFields = "No.", "Sell-to Customer Name";

    fields
    {
        field(2; "Sell-to Customer No."; Code[20]) { NotBlank = true; }
        field(3; "No."; Code[20]) { }
        field(4; "Bill-to Customer No."; Code[20]) { NotBlank = true; }
        field(5; "Bill-to Name"; Text[100]) { }
        field(11; "Your Reference"; Text[35]) { }
        field(13; "Ship-to Name"; Text[100]) { }
        field(15; "Ship-to Address"; Text[100]) { }
        field(17; "Ship-to City"; Text[30]) { }
        field(19; "Order Date"; Date) { }
        field(20; "Posting Date"; Date) { }
        field(21; "Shipment Date"; Date) { }
        field(22; "Posting Description"; Text[100]) { }
        field(23; "Payment Terms Code"; Code[10]) { }
        field(24; "Due Date"; Date) { }
        field(27; "Shipment Method Code"; Code[10]) { }
        field(28; "Location Code"; Code[10]) { }
        field(29; "Shortcut Dimension 1 Code"; Code[20]) { }
        field(30; "Shortcut Dimension 2 Code"; Code[20]) { }
        field(31; "Customer Posting Group"; Code[20]) { }
        field(32; "Currency Code"; Code[10]) { }
        field(33; "Currency Factor"; Decimal)
        {
            MinValue = 0;
            DecimalPlaces = 0 : 15;
        }
        field(34; "Customer Price Group"; Code[10]) { }
        field(35; "Prices Including VAT"; Boolean) { }
        field(37; "Invoice Disc. Code"; Code[20]) { }
        field(40; "Customer Disc. Group"; Code[20]) { }
        field(43; "Salesperson Code"; Code[20]) { }
        field(44; "Order No."; Code[20]) { }
        field(47; "No. Printed"; Integer) { }
        field(51; "On Hold"; Code[3]) { }
        field(52; "Applies-to Doc. Type"; Enum "Gen. Journal Document Type") { }
        field(53; "Applies-to Doc. No."; Code[20]) { }
        field(60; Amount; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Sales Invoice Line".Amount where("Document No." = field("No.")));
        }
        field(61; "Amount Including VAT"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Sales Invoice Line"."Amount Including VAT" where("Document No." = field("No.")));
        }
        field(74; "Gen. Bus. Posting Group"; Code[20]) { }
        field(79; "Sell-to Customer Name"; Text[100]) { }
        field(99; "Document Date"; Date) { }
        field(100; "External Document No."; Code[35]) { }
        field(104; "Payment Method Code"; Code[10]) { }
        field(111; "Pre-Assigned No."; Code[20]) { }
        field(116; "VAT Bus. Posting Group"; Code[20]) { }
        field(121; "Invoice Discount Calculation"; Option) { OptionMembers = "None", "%", Amount; }
        field(122; "Invoice Discount Value"; Decimal) { }
        field(136; "Prepayment Invoice"; Boolean) { }
        field(137; "Prepayment Order No."; Code[20]) { }
        field(151; "Quote No."; Code[20]) { }
        field(172; "Sell-to E-Mail"; Text[80]) { }
        field(1302; Closed; Boolean)
        {
            FieldClass = FlowField;
            CalcFormula = -exist("Cust. Ledger Entry" where("Entry No." = field("Cust. Ledger Entry No."), Open = filter(true)));
        }
        field(1303; "Remaining Amount"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Detailed Cust. Ledg. Entry".Amount where(
                "Cust. Ledger Entry No." = field("Cust. Ledger Entry No.")));
        }
        field(1304; "Cust. Ledger Entry No."; Integer) { }
        field(1305; "Invoice Discount Amount"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Sales Invoice Line"."Inv. Discount Amount" where("Document No." = field("No.")));
        }
        field(1310; Cancelled; Boolean)
        {
            FieldClass = FlowField;
            CalcFormula = exist("Cancelled Document" where("Source ID" = const(112), "Cancelled Doc. No." = field("No.")));
        }
        field(1311; Corrective; Boolean)
        {
            FieldClass = FlowField;
            CalcFormula = exist("Cancelled Document" where("Source ID" = const(114), "Cancelled By Doc. No." = field("No.")));
        }
        field(5052; "Sell-to Contact No."; Code[20]) { }
        field(5055; "Opportunity No."; Code[20]) { }
        field(5700; "Responsibility Center"; Code[10]) { }
        field(7000; "Price Calculation Method"; Enum "Price Calculation Method") { }
        field(7001; "Allow Line Disc."; Boolean) { }
    }

    keys
    {
        key(Key1; "No.") { Clustered = true; }
        key(Key2; "Order No.") { }
        key(Key3; "Pre-Assigned No.") { }
        key(Key6; "Sell-to Customer No.") { }
        key(Key8; "Bill-to Customer No.") { }
        key(Key9; "Posting Date") { }
    }

    procedure SetSecurityFilterOnRespCenter()
    var
        UserSetupManagement: Codeunit "User Setup Management";
    begin
        if UserSetupManagement.GetSalesFilter() = '' then
            exit;
        FilterGroup(2);
        SetRange("Responsibility Center", UserSetupManagement.GetSalesFilter());
        FilterGroup(0);
    end;
}
