namespace Microsoft.Sales.Customer;

using Microsoft.Bank.BankAccount;
using Microsoft.Finance.Currency;
using Microsoft.Finance.GeneralLedger.Setup;
using Microsoft.Finance.ReceivablesPayables;
using Microsoft.Finance.VAT.Setup;
using Microsoft.Foundation.Address;
using Microsoft.Foundation.NoSeries;
using Microsoft.Foundation.PaymentTerms;
using Microsoft.Foundation.Shipping;
using Microsoft.Inventory.Location;
using Microsoft.Pricing.Calculation;
using Microsoft.Sales.Document;
using Microsoft.Sales.Pricing;
using Microsoft.Sales.Receivables;

table 18 Customer
{
    fields
    {
        field(1; "No."; Code[20]) { }
        field(2; Name; Text[100]) { }
        field(3; "Search Name"; Code[100]) { }
        field(4; "Name 2"; Text[50]) { }
        field(5; Address; Text[100]) { }
        field(6; "Address 2"; Text[50]) { }
        field(7; City; Text[30]) { }
        field(8; Contact; Text[100]) { }
        field(9; "Phone No."; Text[30]) { }
        field(14; "Our Account No."; Text[20]) { }
        field(16; "Global Dimension 1 Code"; Code[20]) { }
        field(17; "Global Dimension 2 Code"; Code[20]) { }
        field(20; "Credit Limit (LCY)"; Decimal) { }
        field(21; "Customer Posting Group"; Code[20]) { TableRelation = "Customer Posting Group"; }
        field(22; "Currency Code"; Code[10]) { TableRelation = Currency; }
        field(23; "Customer Price Group"; Code[10]) { TableRelation = "Customer Price Group"; }
        field(24; "Language Code"; Code[10]) { }
        field(27; "Payment Terms Code"; Code[10]) { TableRelation = "Payment Terms"; }
        field(29; "Salesperson Code"; Code[20]) { }
        field(30; "Shipment Method Code"; Code[10]) { TableRelation = "Shipment Method"; }
        field(33; "Invoice Disc. Code"; Code[20]) { }
        field(34; "Customer Disc. Group"; Code[20]) { TableRelation = "Customer Discount Group"; }
        field(35; "Country/Region Code"; Code[10]) { TableRelation = "Country/Region"; }
        field(39; Blocked; Enum "Customer Blocked") { }
        field(45; "Bill-to Customer No."; Code[20]) { TableRelation = Customer; }
        field(47; "Payment Method Code"; Code[10]) { TableRelation = "Payment Method"; }
        field(53; "Last Modified Date Time"; DateTime) { Editable = false; }
        field(54; "Last Date Modified"; Date) { Editable = false; }
        field(55; "Date Filter"; Date) { FieldClass = FlowFilter; }
        field(56; "Global Dimension 1 Filter"; Code[20]) { FieldClass = FlowFilter; }
        field(57; "Global Dimension 2 Filter"; Code[20]) { FieldClass = FlowFilter; }
        field(58; Balance; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Detailed Cust. Ledg. Entry".Amount where(
                "Customer No." = field("No."),
                "Initial Entry Global Dim. 1" = field("Global Dimension 1 Filter"),
                "Initial Entry Global Dim. 2" = field("Global Dimension 2 Filter"),
                "Currency Code" = field("Currency Filter"),
                "Excluded from calculation" = const(false)));
            Editable = false;
        }
        field(59; "Balance (LCY)"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Detailed Cust. Ledg. Entry"."Amount (LCY)" where(
                "Customer No." = field("No."),
                "Initial Entry Global Dim. 1" = field("Global Dimension 1 Filter"),
                "Initial Entry Global Dim. 2" = field("Global Dimension 2 Filter"),
                "Currency Code" = field("Currency Filter"),
                "Excluded from calculation" = const(false)));
            Editable = false;
        }
        field(60; "Net Change"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Detailed Cust. Ledg. Entry".Amount where(
                "Customer No." = field("No."),
                "Initial Entry Global Dim. 1" = field("Global Dimension 1 Filter"),
                "Initial Entry Global Dim. 2" = field("Global Dimension 2 Filter"),
                "Posting Date" = field("Date Filter"),
                "Currency Code" = field("Currency Filter"),
                "Excluded from calculation" = const(false)));
            Editable = false;
        }
        field(61; "Net Change (LCY)"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Detailed Cust. Ledg. Entry"."Amount (LCY)" where(
                "Customer No." = field("No."),
                "Initial Entry Global Dim. 1" = field("Global Dimension 1 Filter"),
                "Initial Entry Global Dim. 2" = field("Global Dimension 2 Filter"),
                "Posting Date" = field("Date Filter"),
                "Currency Code" = field("Currency Filter"),
                "Excluded from calculation" = const(false)));
            Editable = false;
        }
        field(62; "Sales (LCY)"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Cust. Ledger Entry"."Sales (LCY)" where(
                "Customer No." = field("No."),
                "Global Dimension 1 Code" = field("Global Dimension 1 Filter"),
                "Global Dimension 2 Code" = field("Global Dimension 2 Filter"),
                "Posting Date" = field("Date Filter"),
                "Currency Code" = field("Currency Filter")));
            Editable = false;
        }
        field(63; "Profit (LCY)"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Cust. Ledger Entry"."Profit (LCY)" where(
                "Customer No." = field("No."),
                "Global Dimension 1 Code" = field("Global Dimension 1 Filter"),
                "Global Dimension 2 Code" = field("Global Dimension 2 Filter"),
                "Posting Date" = field("Date Filter"),
                "Currency Code" = field("Currency Filter")));
            Editable = false;
        }
        field(66; "Balance Due"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Detailed Cust. Ledg. Entry".Amount where(
                "Customer No." = field("No."),
                "Initial Entry Due Date" = field(upperlimit("Date Filter")),
                "Initial Entry Global Dim. 1" = field("Global Dimension 1 Filter"),
                "Initial Entry Global Dim. 2" = field("Global Dimension 2 Filter"),
                "Currency Code" = field("Currency Filter"),
                "Excluded from calculation" = const(false)));
            Editable = false;
        }
        field(67; "Balance Due (LCY)"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Detailed Cust. Ledg. Entry"."Amount (LCY)" where(
                "Customer No." = field("No."),
                "Initial Entry Due Date" = field(upperlimit("Date Filter")),
                "Initial Entry Global Dim. 1" = field("Global Dimension 1 Filter"),
                "Initial Entry Global Dim. 2" = field("Global Dimension 2 Filter"),
                "Currency Code" = field("Currency Filter"),
                "Excluded from calculation" = const(false)));
            Editable = false;
        }
        field(74; "Payments (LCY)"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = -sum("Detailed Cust. Ledg. Entry"."Amount (LCY)" where(
                "Initial Document Type" = const(Payment),
                "Entry Type" = const("Initial Entry"),
                "Customer No." = field("No."),
                "Initial Entry Global Dim. 1" = field("Global Dimension 1 Filter"),
                "Initial Entry Global Dim. 2" = field("Global Dimension 2 Filter"),
                "Posting Date" = field("Date Filter"),
                "Currency Code" = field("Currency Filter")));
            Editable = false;
        }
        field(75; "Inv. Amounts (LCY)"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Detailed Cust. Ledg. Entry"."Amount (LCY)" where(
                "Initial Document Type" = const(Invoice),
                "Entry Type" = const("Initial Entry"),
                "Customer No." = field("No."),
                "Initial Entry Global Dim. 1" = field("Global Dimension 1 Filter"),
                "Initial Entry Global Dim. 2" = field("Global Dimension 2 Filter"),
                "Posting Date" = field("Date Filter"),
                "Currency Code" = field("Currency Filter")));
            Editable = false;
        }
        field(76; "Cr. Memo Amounts (LCY)"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = -sum("Detailed Cust. Ledg. Entry"."Amount (LCY)" where(
                "Initial Document Type" = const("Credit Memo"),
                "Entry Type" = const("Initial Entry"),
                "Customer No." = field("No."),
                "Initial Entry Global Dim. 1" = field("Global Dimension 1 Filter"),
                "Initial Entry Global Dim. 2" = field("Global Dimension 2 Filter"),
                "Posting Date" = field("Date Filter"),
                "Currency Code" = field("Currency Filter")));
            Editable = false;
        }
        field(78; "Outstanding Orders"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Sales Line"."Outstanding Amount" where(
                "Document Type" = const(Order),
                "Bill-to Customer No." = field("No."),
                "Shortcut Dimension 1 Code" = field("Global Dimension 1 Filter"),
                "Shortcut Dimension 2 Code" = field("Global Dimension 2 Filter"),
                "Currency Code" = field("Currency Filter")));
            Editable = false;
        }
        field(79; "Shipped Not Invoiced"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Sales Line"."Shipped Not Invoiced" where(
                "Document Type" = const(Order),
                "Bill-to Customer No." = field("No."),
                "Shortcut Dimension 1 Code" = field("Global Dimension 1 Filter"),
                "Shortcut Dimension 2 Code" = field("Global Dimension 2 Filter"),
                "Currency Code" = field("Currency Filter")));
            Editable = false;
        }
        field(80; "Application Method"; Enum "Application Method") { }
        field(82; "Prices Including VAT"; Boolean) { }
        field(83; "Location Code"; Code[10]) { TableRelation = Location where("Use As In-Transit" = const(false)); }
        field(86; "VAT Registration No."; Text[20]) { }
        field(88; "Gen. Bus. Posting Group"; Code[20]) { TableRelation = "Gen. Business Posting Group"; }
        field(91; "Post Code"; Code[20]) { }
        field(92; County; Text[30]) { }
        field(102; "E-Mail"; Text[80]) { }
        field(107; "No. Series"; Code[20])
        {
            Editable = false;
            TableRelation = "No. Series";
        }
        field(110; "VAT Bus. Posting Group"; Code[20]) { TableRelation = "VAT Business Posting Group"; }
        field(111; "Currency Filter"; Code[10]) { FieldClass = FlowFilter; }
        field(113; "Outstanding Orders (LCY)"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Sales Line"."Outstanding Amount (LCY)" where(
                "Document Type" = const(Order),
                "Bill-to Customer No." = field("No."),
                "Shortcut Dimension 1 Code" = field("Global Dimension 1 Filter"),
                "Shortcut Dimension 2 Code" = field("Global Dimension 2 Filter"),
                "Currency Code" = field("Currency Filter")));
            Editable = false;
        }
        field(114; "Shipped Not Invoiced (LCY)"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Sales Line"."Shipped Not Invoiced (LCY)" where(
                "Document Type" = const(Order),
                "Bill-to Customer No." = field("No."),
                "Shortcut Dimension 1 Code" = field("Global Dimension 1 Filter"),
                "Shortcut Dimension 2 Code" = field("Global Dimension 2 Filter"),
                "Currency Code" = field("Currency Filter")));
            Editable = false;
        }
        field(124; "Prepayment %"; Decimal)
        {
            MinValue = 0;
            MaxValue = 100;
            DecimalPlaces = 0 : 5;
        }
        field(125; "Outstanding Invoices (LCY)"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Sales Line"."Outstanding Amount (LCY)" where(
                "Document Type" = const(Invoice),
                "Bill-to Customer No." = field("No."),
                "Shortcut Dimension 1 Code" = field("Global Dimension 1 Filter"),
                "Shortcut Dimension 2 Code" = field("Global Dimension 2 Filter"),
                "Currency Code" = field("Currency Filter")));
            Editable = false;
        }
        field(150; "Privacy Blocked"; Boolean) { }
        field(5061; "Mobile Phone No."; Text[30]) { }
        field(5700; "Responsibility Center"; Code[10]) { TableRelation = "Responsibility Center"; }
        field(7000; "Price Calculation Method"; Enum "Price Calculation Method") { }
        field(7001; "Allow Line Disc."; Boolean) { InitValue = true; }
        field(7171; "No. of Quotes"; Integer)
        {
            FieldClass = FlowField;
            CalcFormula = count("Sales Header" where("Document Type" = const(Quote), "Sell-to Customer No." = field("No.")));
            Editable = false;
        }
        field(7172; "No. of Blanket Orders"; Integer)
        {
            FieldClass = FlowField;
            CalcFormula = count("Sales Header" where(
                "Document Type" = const("Blanket Order"),
                "Sell-to Customer No." = field("No.")));
            Editable = false;
        }
        field(7173; "No. of Orders"; Integer)
        {
            FieldClass = FlowField;
            CalcFormula = count("Sales Header" where("Document Type" = const(Order), "Sell-to Customer No." = field("No.")));
            Editable = false;
        }
        field(7174; "No. of Invoices"; Integer)
        {
            FieldClass = FlowField;
            CalcFormula = count("Sales Header" where("Document Type" = const(Invoice), "Sell-to Customer No." = field("No.")));
            Editable = false;
        }
        field(7175; "No. of Return Orders"; Integer)
        {
            FieldClass = FlowField;
            CalcFormula = count("Sales Header" where(
                "Document Type" = const("Return Order"),
                "Sell-to Customer No." = field("No.")));
            Editable = false;
        }
        field(7176; "No. of Credit Memos"; Integer)
        {
            FieldClass = FlowField;
            CalcFormula = count("Sales Header" where(
                "Document Type" = const("Credit Memo"),
                "Sell-to Customer No." = field("No.")));
            Editable = false;
        }
    }

    keys
    {
        key(Key1; "No.") { Clustered = true; }
        key(Key2; "Search Name") { }
        key(Key9; Name) { }
    }
}
