namespace Microsoft.Sales.Customer;

using Microsoft.Bank.BankAccount;
using Microsoft.CRM.BusinessRelation;
using Microsoft.CRM.Contact;
using Microsoft.Finance.Currency;
using Microsoft.Finance.GeneralLedger.Journal;
using Microsoft.Finance.GeneralLedger.Setup;
using Microsoft.Finance.ReceivablesPayables;
using Microsoft.Finance.VAT.Registration;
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
using Microsoft.Sales.Setup;

table 18 Customer
{
    DataCaptionFields = "No.", Name;
    LookupPageId = "Customer List";

    fields
    {
        field(1; "No."; Code[20]) { }
        field(2; Name; Text[100])
        {
            trigger OnValidate()
            begin
                if ("Search Name" = '') or ("Search Name" = UpperCase(xRec.Name)) then
                    "Search Name" := Name;
            end;
        }
        field(3; "Search Name"; Code[100]) { }
        field(4; "Name 2"; Text[50]) { }
        field(5; Address; Text[100]) { }
        field(6; "Address 2"; Text[50]) { }
        field(7; City; Text[30])
        {
            trigger OnValidate()
            var
                AltCustVATReg: Record "Alt. Cust. VAT Reg.";
            begin
                AltCustVATReg.AskIfRegistered("No.", "Country/Region Code");
            end;
        }
        field(8; Contact; Text[100])
        {
            trigger OnValidate()
            var
                ContactSync: Codeunit "Contact Sync";
            begin
                if (xRec.Contact = '') and ("Primary Contact No." = '') and (Contact <> '') then
                    "Primary Contact No." := ContactSync.AddPerson(Enum::"Contact Business Relation Link To Table"::Customer, "No.", Contact);
            end;
        }
        field(9; "Phone No."; Text[30])
        {
            trigger OnValidate()
            begin
                if UpperCase("Phone No.") <> LowerCase("Phone No.") then
                    FieldError("Phone No.", 'must have no letters');
            end;
        }
        field(12; "Ship-to Code"; Code[10]) { }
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
        field(31; "Shipping Agent Code"; Code[10]) { }
        field(33; "Invoice Disc. Code"; Code[20]) { }
        field(34; "Customer Disc. Group"; Code[20]) { TableRelation = "Customer Discount Group"; }
        field(35; "Country/Region Code"; Code[10]) { TableRelation = "Country/Region"; }
        field(39; Blocked; Enum "Customer Blocked")
        {
            trigger OnValidate()
            begin
                if (Blocked = Blocked::All) or not "Privacy Blocked" then
                    exit;
                if not Confirm('This also lifts the privacy block. Continue?') then
                    Error('');
                "Privacy Blocked" := false;
            end;
        }
        field(41; "Last Statement No."; Integer) { }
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
        field(86; "VAT Registration No."; Text[20])
        {
            trigger OnValidate()
            var
                VATRegistrationNoFormat: Record "VAT Registration No. Format";
            begin
                "VAT Registration No." := UpperCase("VAT Registration No.");
                VATRegistrationNoFormat.Test("VAT Registration No.", "Country/Region Code", "No.", Database::Customer);
            end;
        }
        field(88; "Gen. Bus. Posting Group"; Code[20])
        {
            TableRelation = "Gen. Business Posting Group";

            trigger OnValidate()
            var
                GenBusinessPostingGroup: Record "Gen. Business Posting Group";
            begin
                if GenBusinessPostingGroup.Get("Gen. Bus. Posting Group") then
                    if GenBusinessPostingGroup."Auto Insert Default" and ("Gen. Bus. Posting Group" <> xRec."Gen. Bus. Posting Group") then
                        Validate("VAT Bus. Posting Group", GenBusinessPostingGroup."Def. VAT Bus. Posting Group");
            end;
        }
        field(91; "Post Code"; Code[20])
        {
            trigger OnValidate()
            var
                PostCode: Record "Post Code";
            begin
                PostCode.ValidatePostCode(City, "Post Code", County, "Country/Region Code", false);
            end;
        }
        field(92; County; Text[30]) { }
        field(102; "E-Mail"; Text[80])
        {
            trigger OnValidate()
            begin
                if ("E-Mail" <> '') and ((StrPos("E-Mail", '@') < 2) or (StrPos("E-Mail", ' ') > 0)) then
                    FieldError("E-Mail", 'is not an e-mail address');
            end;
        }
        field(103; "Home Page"; Text[255]) { }
        field(104; "Reminder Terms Code"; Code[10]) { }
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
        field(150; "Privacy Blocked"; Boolean)
        {
            trigger OnValidate()
            begin
                if "Privacy Blocked" then
                    Blocked := Blocked::All
                else
                    Blocked := Blocked::" ";
            end;
        }
        field(5049; "Primary Contact No."; Code[20]) { }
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

    trigger OnInsert()
    var
        SalesReceivablesSetup: Record "Sales & Receivables Setup";
        ContactSync: Codeunit "Contact Sync";
        NoSeries: Codeunit "No. Series";
    begin
        if "No." = '' then begin
            SalesReceivablesSetup.Get();
            SalesReceivablesSetup.TestField("Customer Nos.");
            "No. Series" := SalesReceivablesSetup."Customer Nos.";
            "No." := NoSeries.GetNextNo("No. Series");
        end;
        if "Invoice Disc. Code" = '' then
            "Invoice Disc. Code" := "No.";
        if not IsTemporary() then
            ContactSync.AddCompany(Enum::"Contact Business Relation Link To Table"::Customer, "No.", Name);
        Stamp();
    end;

    trigger OnModify()
    var
        ContactSync: Codeunit "Contact Sync";
    begin
        Stamp();
        if ForceUpdateContact or (Name <> xRec.Name) or (Address <> xRec.Address) or ("E-Mail" <> xRec."E-Mail") then
            ContactSync.Update(Enum::"Contact Business Relation Link To Table"::Customer, "No.", Name, Address, "E-Mail");
    end;

    trigger OnDelete()
    var
        CustLedgerEntry: Record "Cust. Ledger Entry";
        SalesHeader: Record "Sales Header";
    begin
        CustLedgerEntry.SetRange("Customer No.", "No.");
        SalesHeader.SetRange("Sell-to Customer No.", "No.");
        if not (CustLedgerEntry.IsEmpty() and SalesHeader.IsEmpty()) then
            Error('Customer %1 has entries or documents, and cannot be deleted.', "No.");
    end;

    var
        ForceUpdateContact: Boolean;

    procedure SetForceUpdateContact(NewForceUpdateContact: Boolean)
    begin
        ForceUpdateContact := NewForceUpdateContact;
    end;

    procedure GetPriceCalculationMethod(): Enum "Price Calculation Method"
    var
        SalesReceivablesSetup: Record "Sales & Receivables Setup";
    begin
        if "Price Calculation Method" <> "Price Calculation Method"::" " then
            exit("Price Calculation Method");
        SalesReceivablesSetup.Get();
        exit(SalesReceivablesSetup."Price Calculation Method");
    end;

    /// The exposure. It looks past the user's security filters.
    procedure GetTotalAmountLCY() TotalAmountLCY: Decimal
    var
        SalesLine: Record "Sales Line";
        Mode: SecurityFilter;
    begin
        Mode := SecurityFiltering();
        SecurityFiltering(SecurityFilter::Ignored);
        CalcFields("Balance (LCY)", "Outstanding Orders (LCY)", "Shipped Not Invoiced (LCY)", "Outstanding Invoices (LCY)");
        SecurityFiltering(Mode);
        TotalAmountLCY :=
            "Balance (LCY)" + "Outstanding Orders (LCY)" + "Shipped Not Invoiced (LCY)" + "Outstanding Invoices (LCY)" -
            SalesLine.OutstandingInvoiceAmountFromShipment("No.") - GetInvoicedPrepmtAmountLCY() - GetReturnRcdNotInvAmountLCY();
        OnAfterGetTotalAmountLCYCommon(Rec, TotalAmountLCY);
    end;

    /// A limit of 0 means unlimited, and yet gives 0.
    procedure CalcAvailableCredit(): Decimal
    begin
        if "Credit Limit (LCY)" <> 0 then
            exit("Credit Limit (LCY)" - GetTotalAmountLCY());
    end;

    /// What fell due before today, whatever the work date.
    procedure CalcOverdueBalance() Overdue: Decimal
    var
        DetailedCustLedgEntry: Record "Detailed Cust. Ledg. Entry";
    begin
        DetailedCustLedgEntry.SecurityFiltering(SecurityFilter::Filtered);
        DetailedCustLedgEntry.SetRange("Customer No.", "No.");
        DetailedCustLedgEntry.SetRange("Initial Entry Due Date", 0D, Today() - 1);
        DetailedCustLedgEntry.SetRange("Posting Date", 0D, Today());
        DetailedCustLedgEntry.SetRange("Excluded from calculation", false);
        DetailedCustLedgEntry.CalcSums("Amount (LCY)");
        Overdue := DetailedCustLedgEntry."Amount (LCY)";
    end;

    procedure GetInvoicedPrepmtAmountLCY(): Decimal
    var
        SalesLine: Record "Sales Line";
    begin
        SelectBilledLines(SalesLine, SalesLine."Document Type"::Order);
        SalesLine.CalcSums("Prepmt. Amount Inv. (LCY)", "Prepmt. VAT Amount Inv. (LCY)");
        exit(SalesLine."Prepmt. Amount Inv. (LCY)" + SalesLine."Prepmt. VAT Amount Inv. (LCY)");
    end;

    procedure GetReturnRcdNotInvAmountLCY(): Decimal
    var
        SalesLine: Record "Sales Line";
    begin
        SelectBilledLines(SalesLine, SalesLine."Document Type"::"Return Order");
        SalesLine.CalcSums("Return Rcd. Not Invd. (LCY)");
        exit(SalesLine."Return Rcd. Not Invd. (LCY)");
    end;

    /// Transaction is true when posting. Even a shipping block stops new quotes and orders.
    procedure CheckBlockedCustOnDocs(Cust2: Record Customer; DocType: Enum "Sales Document Type"; Shipment: Boolean; Transaction: Boolean)
    var
        IsReturn: Boolean;
    begin
        IsReturn := DocType in [DocType::"Credit Memo", DocType::"Return Order"];
        case Cust2.Blocked of
            Cust2.Blocked::Invoice:
                Cust2.RefuseIf(not IsReturn);
            Cust2.Blocked::Ship:
                if Transaction then
                    Cust2.RefuseIf(Shipment and not IsReturn)
                else
                    Cust2.RefuseIf(not IsReturn and (DocType <> DocType::Invoice));
            else
                Cust2.RefuseIf(false);
        end;
    end;

    procedure CheckBlockedCustOnJnls(Cust2: Record Customer; DocType: Enum "Gen. Journal Document Type"; Transaction: Boolean)
    begin
        Cust2.RefuseIf((Cust2.Blocked = Cust2.Blocked::Invoice) and (DocType in [DocType::" ", DocType::Invoice]));
    end;

    local procedure SelectBilledLines(var SalesLine: Record "Sales Line"; DocumentType: Enum "Sales Document Type")
    begin
        SalesLine.SecurityFiltering(SecurityFilter::Ignored);
        SalesLine.SetCurrentKey("Document Type", "Bill-to Customer No.");
        SalesLine.SetRange("Document Type", DocumentType);
        SalesLine.SetRange("Bill-to Customer No.", "No.");
    end;

    /// A privacy block or a full block refuses everything.
    internal procedure RefuseIf(PartBlockApplies: Boolean)
    begin
        if "Privacy Blocked" then
            Error('Customer %1 is blocked for privacy.', "No.");
        if PartBlockApplies or (Blocked = Blocked::All) then
            Error('Customer %1 is blocked: %2.', "No.", Blocked);
    end;

    [IntegrationEvent(false, false)]
    local procedure OnAfterGetTotalAmountLCYCommon(var Customer: Record Customer; var TotalAmountLCY: Decimal)
    begin
    end;

    local procedure Stamp()
    begin
        "Last Date Modified" := Today();
        "Last Modified Date Time" := CurrentDateTime();
    end;
}
