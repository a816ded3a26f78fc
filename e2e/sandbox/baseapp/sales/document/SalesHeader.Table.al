namespace Microsoft.Sales.Document;

using Microsoft.Bank.BankAccount;
using Microsoft.Finance.Currency;
using Microsoft.Finance.GeneralLedger.Journal;
using Microsoft.Finance.GeneralLedger.Setup;
using Microsoft.Finance.VAT.Setup;
using Microsoft.Foundation.NoSeries;
using Microsoft.Foundation.PaymentTerms;
using Microsoft.Foundation.Shipping;
using Microsoft.Inventory.Location;
using Microsoft.Pricing.Calculation;
using Microsoft.Sales.Customer;
using Microsoft.Sales.History;
using Microsoft.Sales.Pricing;

table 36 "Sales Header"
{
    fields
    {
        field(1; "Document Type"; Enum "Sales Document Type") { }
        field(2; "Sell-to Customer No."; Code[20]) { TableRelation = Customer; }
        field(3; "No."; Code[20]) { }
        field(4; "Bill-to Customer No."; Code[20])
        {
            NotBlank = true;
            TableRelation = Customer;
        }
        field(5; "Bill-to Name"; Text[100]) { }
        field(11; "Your Reference"; Text[35]) { }
        field(13; "Ship-to Name"; Text[100]) { }
        field(15; "Ship-to Address"; Text[100]) { }
        field(17; "Ship-to City"; Text[30]) { }
        field(19; "Order Date"; Date) { }
        field(20; "Posting Date"; Date) { }
        field(21; "Shipment Date"; Date) { }
        field(22; "Posting Description"; Text[100]) { }
        field(23; "Payment Terms Code"; Code[10]) { TableRelation = "Payment Terms"; }
        field(24; "Due Date"; Date) { }
        field(27; "Shipment Method Code"; Code[10]) { TableRelation = "Shipment Method"; }
        field(28; "Location Code"; Code[10]) { TableRelation = Location where("Use As In-Transit" = const(false)); }
        field(29; "Shortcut Dimension 1 Code"; Code[20]) { }
        field(30; "Shortcut Dimension 2 Code"; Code[20]) { }
        field(31; "Customer Posting Group"; Code[20]) { TableRelation = "Customer Posting Group"; }
        field(32; "Currency Code"; Code[10]) { TableRelation = Currency; }
        field(33; "Currency Factor"; Decimal)
        {
            MinValue = 0;
            DecimalPlaces = 0 : 15;
            Editable = false;
        }
        field(34; "Customer Price Group"; Code[10]) { TableRelation = "Customer Price Group"; }
        field(35; "Prices Including VAT"; Boolean) { }
        field(37; "Invoice Disc. Code"; Code[20]) { }
        field(40; "Customer Disc. Group"; Code[20]) { TableRelation = "Customer Discount Group"; }
        field(43; "Salesperson Code"; Code[20]) { }
        field(51; "On Hold"; Code[3]) { }
        field(52; "Applies-to Doc. Type"; Enum "Gen. Journal Document Type") { }
        field(53; "Applies-to Doc. No."; Code[20]) { }
        field(56; "Recalculate Invoice Disc."; Boolean)
        {
            FieldClass = FlowField;
            CalcFormula = exist("Sales Line" where(
                "Document Type" = field("Document Type"),
                "Document No." = field("No."),
                "Recalculate Invoice Disc." = const(true)));
            Editable = false;
        }
        field(57; Ship; Boolean) { Editable = false; }
        field(58; Invoice; Boolean) { }
        field(60; Amount; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Sales Line".Amount where("Document Type" = field("Document Type"), "Document No." = field("No.")));
            Editable = false;
        }
        field(61; "Amount Including VAT"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Sales Line"."Amount Including VAT" where(
                "Document Type" = field("Document Type"),
                "Document No." = field("No.")));
            Editable = false;
        }
        field(64; "Last Shipping No."; Code[20])
        {
            Editable = false;
            TableRelation = "Sales Shipment Header";
        }
        field(65; "Last Posting No."; Code[20])
        {
            Editable = false;
            TableRelation = "Sales Invoice Header";
        }
        field(74; "Gen. Bus. Posting Group"; Code[20]) { TableRelation = "Gen. Business Posting Group"; }
        field(79; "Sell-to Customer Name"; Text[100]) { }
        field(99; "Document Date"; Date) { }
        field(100; "External Document No."; Code[35]) { }
        field(104; "Payment Method Code"; Code[10]) { TableRelation = "Payment Method"; }
        field(107; "No. Series"; Code[20])
        {
            Editable = false;
            TableRelation = "No. Series";
        }
        field(116; "VAT Bus. Posting Group"; Code[20]) { TableRelation = "VAT Business Posting Group"; }
        field(120; Status; Enum "Sales Document Status") { Editable = false; }
        field(121; "Invoice Discount Calculation"; Option)
        {
            OptionMembers = "None", "%", Amount;
            Editable = false;
        }
        field(122; "Invoice Discount Value"; Decimal) { Editable = false; }
        field(130; "Prepayment %"; Decimal)
        {
            MinValue = 0;
            MaxValue = 100;
            DecimalPlaces = 0 : 5;
        }
        field(151; "Quote No."; Code[20]) { Editable = false; }
        field(152; "Quote Valid Until Date"; Date) { }
        field(1305; "Invoice Discount Amount"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Sales Line"."Inv. Discount Amount" where(
                "Document No." = field("No."),
                "Document Type" = field("Document Type")));
            Editable = false;
        }
        field(5052; "Sell-to Contact No."; Code[20]) { }
        field(5055; "Opportunity No."; Code[20]) { }
        field(5700; "Responsibility Center"; Code[10]) { TableRelation = "Responsibility Center"; }
        field(5752; "Completely Shipped"; Boolean)
        {
            FieldClass = FlowField;
            CalcFormula = min("Sales Line"."Completely Shipped" where(
                "Document Type" = field("Document Type"),
                "Document No." = field("No."),
                Type = filter(<> " "),
                "Location Code" = field("Location Filter")));
            Editable = false;
        }
        field(5754; "Location Filter"; Code[10]) { FieldClass = FlowFilter; }
        field(5790; "Requested Delivery Date"; Date) { }
        field(5791; "Promised Delivery Date"; Date) { }
        field(5796; "Date Filter"; Date) { FieldClass = FlowFilter; }
        field(5800; Receive; Boolean) { }
        field(5803; "Last Return Receipt No."; Code[20])
        {
            Editable = false;
            TableRelation = "Return Receipt Header";
        }
        field(7000; "Price Calculation Method"; Enum "Price Calculation Method") { }
        field(7001; "Allow Line Disc."; Boolean) { }
    }

    keys
    {
        key(Key1; "Document Type", "No.") { Clustered = true; }
        key(Key2; "No.", "Document Type") { }
        key(Key3; "Document Type", "Sell-to Customer No.") { }
        key(Key4; "Document Type", "Bill-to Customer No.") { }
    }
}
