namespace Microsoft.Sales.Document;

using Microsoft.Bank.BankAccount;
using Microsoft.CRM.Team;
using Microsoft.Finance.Currency;
using Microsoft.Finance.Deferral;
using Microsoft.Finance.Dimension;
using Microsoft.Finance.GeneralLedger.Journal;
using Microsoft.Finance.GeneralLedger.Setup;
using Microsoft.Finance.ReceivablesPayables;
using Microsoft.Finance.VAT.Setup;
using Microsoft.Foundation.NoSeries;
using Microsoft.Foundation.PaymentTerms;
using Microsoft.Foundation.Shipping;
using Microsoft.Intercompany.Setup;
using Microsoft.Inventory.Location;
using Microsoft.Pricing.Calculation;
using Microsoft.Sales.Customer;
using Microsoft.Sales.History;
using Microsoft.Sales.Posting;
using Microsoft.Sales.Pricing;
using Microsoft.Sales.Setup;
using Microsoft.Utilities;
using System.Automation;
using System.Security.User;
using System.Threading;

table 36 "Sales Header"
{
    DataCaptionFields = "No.", "Sell-to Customer Name";

    fields
    {
        field(1; "Document Type"; Enum "Sales Document Type") { }
        field(2; "Sell-to Customer No."; Code[20])
        {
            TableRelation = Customer;

            trigger OnValidate()
            var
                Customer: Record Customer;
                UserSetupManagement: Codeunit "User Setup Management";
            begin
                if not MayChangeParty(xRec."Sell-to Customer No.", "Sell-to Customer No.") then begin
                    "Sell-to Customer No." := xRec."Sell-to Customer No.";
                    exit;
                end;
                GetParty(Customer, "Sell-to Customer No.");
                Customer.TestField("Gen. Bus. Posting Group");
                if "No." = '' then
                    NotifyOfCredit(Customer);
                "Sell-to Customer Name" := Customer.Name;
                "Ship-to Name" := Customer.Name;
                "Ship-to Address" := Customer.Address;
                "Ship-to City" := Customer.City;
                "Shipment Method Code" := Customer."Shipment Method Code";
                "Location Code" := Customer."Location Code";
                "Responsibility Center" := UserSetupManagement.GetSalesFilter();
                if "Responsibility Center" = '' then
                    "Responsibility Center" := Customer."Responsibility Center";
                if Customer."Bill-to Customer No." = '' then
                    CopyFromPayer(Customer."No.")
                else
                    CopyFromPayer(Customer."Bill-to Customer No.");
                StandardCodesMgt.CheckCreateSalesRecurringLines(Rec);
            end;
        }
        field(3; "No."; Code[20])
        {
            trigger OnValidate()
            var
                NoSeries: Record "No. Series";
            begin
                NoSeries.Get(GetNoSeriesCode());
                NoSeries.TestField("Manual Nos.");
            end;
        }
        field(4; "Bill-to Customer No."; Code[20])
        {
            NotBlank = true;
            TableRelation = Customer;

            trigger OnValidate()
            begin
                if MayChangeParty(xRec."Bill-to Customer No.", "Bill-to Customer No.") then
                    CopyFromPayer("Bill-to Customer No.")
                else
                    "Bill-to Customer No." := xRec."Bill-to Customer No.";
            end;
        }
        field(5; "Bill-to Name"; Text[100]) { }
        field(11; "Your Reference"; Text[35]) { }
        field(12; "Ship-to Code"; Code[10])
        {
            trigger OnValidate()
            var
                ShipToAddress: Record "Ship-to Address";
                IsHandled: Boolean;
            begin
                ShipToAddress.Get("Sell-to Customer No.", "Ship-to Code");
                "Ship-to Name" := ShipToAddress.Name;
                "Ship-to Address" := ShipToAddress.Address;
                "Ship-to City" := ShipToAddress.City;
                if ("Tax Area Code" <> ShipToAddress."Tax Area Code") and SalesLinesExist() then begin
                    OnBeforeRecreateSalesLinesHandler(Rec, xRec, '', IsHandled);
                    TestNoLines();
                end;
                "Tax Area Code" := ShipToAddress."Tax Area Code";
            end;
        }
        field(13; "Ship-to Name"; Text[100]) { }
        field(14; "Ship-to Name 2"; Text[50]) { }
        field(15; "Ship-to Address"; Text[100]) { }
        field(16; "Ship-to Address 2"; Text[50]) { }
        field(17; "Ship-to City"; Text[30]) { }
        field(18; "Ship-to Contact"; Text[100]) { }
        field(19; "Order Date"; Date) { }
        field(20; "Posting Date"; Date)
        {
            trigger OnValidate()
            begin
                TestField("Posting Date");
                Validate("Document Date", "Posting Date");
                UpdateCurrencyFactor();
                if (xRec."Currency Factor" <> 0) and ("Currency Factor" <> xRec."Currency Factor") then
                    if Agrees('Use the exchange rate of the new posting date?') then
                        UpdateLineAmountsLCY()
                    else
                        "Currency Factor" := xRec."Currency Factor";
            end;
        }
        field(21; "Shipment Date"; Date)
        {
            trigger OnValidate()
            var
                SalesLine: Record "Sales Line";
            begin
                SelectLines(SalesLine);
                SalesLine.SetFilter("No.", '<>%1', '');
                if SalesLine.FindSet() then
                    repeat
                        SalesLine.Validate("Shipment Date", "Shipment Date");
                        SalesLine.Modify(true);
                    until SalesLine.Next() = 0;
            end;
        }
        field(22; "Posting Description"; Text[100]) { }
        field(23; "Payment Terms Code"; Code[10])
        {
            TableRelation = "Payment Terms";

            trigger OnValidate()
            var
                PaymentTerms: Record "Payment Terms";
            begin
                "Due Date" := "Document Date";
                if not IsCreditDocType() then
                    "Due Date" := PaymentTerms.DueDate("Payment Terms Code", "Document Date");
            end;
        }
        field(24; "Due Date"; Date) { }
        field(25; "Payment Discount %"; Decimal) { }
        field(26; "Pmt. Discount Date"; Date) { }
        field(27; "Shipment Method Code"; Code[10]) { TableRelation = "Shipment Method"; }
        field(28; "Location Code"; Code[10])
        {
            TableRelation = Location where("Use As In-Transit" = const(false));

            trigger OnValidate()
            begin
                TestStatusOpen();
                RebuildDimensions();
            end;
        }
        field(29; "Shortcut Dimension 1 Code"; Code[20]) { }
        field(30; "Shortcut Dimension 2 Code"; Code[20]) { }
        field(31; "Customer Posting Group"; Code[20]) { TableRelation = "Customer Posting Group"; }
        field(32; "Currency Code"; Code[10])
        {
            TableRelation = Currency;

            trigger OnValidate()
            begin
                TestStatusOpen();
                if "Currency Code" <> xRec."Currency Code" then
                    TestNoLines();
                UpdateCurrencyFactor();
            end;
        }
        field(33; "Currency Factor"; Decimal)
        {
            MinValue = 0;
            DecimalPlaces = 0 : 15;
            Editable = false;
        }
        field(34; "Customer Price Group"; Code[10]) { TableRelation = "Customer Price Group"; }
        field(35; "Prices Including VAT"; Boolean)
        {
            trigger OnValidate()
            begin
                TestStatusOpen();
                if "Prices Including VAT" <> xRec."Prices Including VAT" then
                    TestNoLines();
            end;
        }
        field(37; "Invoice Disc. Code"; Code[20]) { }
        field(40; "Customer Disc. Group"; Code[20]) { TableRelation = "Customer Discount Group"; }
        field(43; "Salesperson Code"; Code[20])
        {
            trigger OnValidate()
            begin
                RebuildDimensions();
            end;
        }
        field(51; "On Hold"; Code[3]) { }
        field(52; "Applies-to Doc. Type"; Enum "Gen. Journal Document Type") { }
        field(53; "Applies-to Doc. No."; Code[20]) { }
        field(55; "Bal. Account No."; Code[20]) { }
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
        field(62; "Shipping No."; Code[20]) { }
        field(63; "Posting No."; Code[20]) { }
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
        field(84; "Sell-to Contact"; Text[100]) { }
        field(91; "Ship-to Post Code"; Code[20]) { }
        field(92; "Ship-to County"; Text[30]) { }
        field(93; "Ship-to Country/Region Code"; Code[10]) { }
        field(99; "Document Date"; Date)
        {
            trigger OnValidate()
            var
                SalesReceivablesSetup: Record "Sales & Receivables Setup";
            begin
                Validate("Payment Terms Code");
                if ("Document Type" = "Document Type"::Quote) and ("Document Date" <> 0D) then begin
                    SalesReceivablesSetup.Get();
                    if Format(SalesReceivablesSetup."Quote Validity Calculation") <> '' then
                        "Quote Valid Until Date" := CalcDate(SalesReceivablesSetup."Quote Validity Calculation", "Document Date");
                end;
            end;
        }
        field(100; "External Document No."; Code[35])
        {
            trigger OnValidate()
            var
                CustomerMgt: Codeunit "Customer Mgt.";
                Notifier: Codeunit Notifier;
            begin
                if "External Document No." <> '' then
                    if CustomerMgt.SearchForExternalDocNo(Rec) then
                        Notifier.Send('Another document has this external number.');
            end;
        }
        field(104; "Payment Method Code"; Code[10]) { TableRelation = "Payment Method"; }
        field(105; "Shipping Agent Code"; Code[10]) { }
        field(106; "Package Tracking No."; Text[50]) { }
        field(107; "No. Series"; Code[20])
        {
            Editable = false;
            TableRelation = "No. Series";
        }
        field(108; "Posting No. Series"; Code[20]) { }
        field(109; "Shipping No. Series"; Code[20]) { }
        field(114; "Tax Area Code"; Code[20]) { }
        field(116; "VAT Bus. Posting Group"; Code[20]) { TableRelation = "VAT Business Posting Group"; }
        field(120; Status; Enum "Sales Document Status") { Editable = false; }
        field(121; "Invoice Discount Calculation"; Option)
        {
            OptionMembers = "None", "%", Amount;
            Editable = false;
        }
        field(122; "Invoice Discount Value"; Decimal) { Editable = false; }
        field(123; "Send IC Document"; Boolean) { }
        field(124; "IC Status"; Enum "Sales Document IC Status") { }
        field(130; "Prepayment %"; Decimal)
        {
            MinValue = 0;
            MaxValue = 100;
            DecimalPlaces = 0 : 5;
        }
        field(151; "Quote No."; Code[20]) { Editable = false; }
        field(152; "Quote Valid Until Date"; Date) { }
        field(154; "Quote Accepted"; Boolean) { }
        field(160; "Job Queue Status"; Enum "Document Job Queue Status") { Editable = false; }
        field(210; "Ship-to Phone No."; Text[30]) { }
        field(300; "Amt. Ship. Not Inv. (LCY)"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Sales Line"."Shipped Not Invoiced (LCY)" where("Document Type" = field("Document Type"), "Document No." = field("No.")));
        }
        field(301; "Amt. Ship. Not Inv. (LCY) Base"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Sales Line"."Shipped Not Inv. (LCY) No VAT" where("Document Type" = field("Document Type"), "Document No." = field("No.")));
        }
        field(480; "Dimension Set ID"; Integer) { }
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
        field(5794; "Shipping Agent Service Code"; Code[10]) { }
        field(5796; "Date Filter"; Date) { FieldClass = FlowFilter; }
        field(5800; Receive; Boolean) { }
        field(5801; "Return Receipt No."; Code[20]) { }
        field(5802; "Return Receipt No. Series"; Code[20]) { }
        field(5803; "Last Return Receipt No."; Code[20])
        {
            Editable = false;
            TableRelation = "Return Receipt Header";
        }
        field(7000; "Price Calculation Method"; Enum "Price Calculation Method") { }
        field(7001; "Allow Line Disc."; Boolean) { }
        field(9000; "Assigned User ID"; Code[50]) { }
    }

    keys
    {
        key(Key1; "Document Type", "No.") { Clustered = true; }
        key(Key2; "No.", "Document Type") { }
        key(Key3; "Document Type", "Sell-to Customer No.") { }
        key(Key4; "Document Type", "Bill-to Customer No.") { }
        key(Key6; "Sell-to Customer No.", "External Document No.") { }
        key(Key7; "Document Type", "Sell-to Contact No.") { }
        key(Key10; "Document Date") { }
        key(Key11; "Shipment Date", Status, "Location Code", "Responsibility Center") { }
        key(Key12; "Salesperson Code") { }
        key(Key13; SystemModifiedAt) { }
    }

    trigger OnInsert()
    var
        NoSeries: Codeunit "No. Series";
    begin
        if "No." = '' then begin
            "No. Series" := GetNoSeriesCode();
            "No." := NoSeries.GetNextNo("No. Series");
        end;
        InitRecord();
        StandardCodesMgt.CheckCreateSalesRecurringLines(Rec);
    end;

    trigger OnDelete()
    var
        SalesLine: Record "Sales Line";
        RecordRestrictionMgt: Codeunit "Record Restriction Mgt.";
    begin
        SelectLines(SalesLine);
        SalesLine.SuspendStatusCheck(true);
        if SalesLine.FindSet() then
            repeat
                SalesLine.Delete(true);
            until SalesLine.Next() = 0;
        RecordRestrictionMgt.AllowRecordUsage(Rec);
    end;

    var
        StandardCodesMgt: Codeunit "Standard Codes Mgt.";
        HideValidationDialog: Boolean;

    procedure InitRecord()
    begin
        if "Posting Date" = 0D then
            "Posting Date" := WorkDate();
        "Order Date" := WorkDate();
        "Shipment Date" := WorkDate();
        "Posting Description" := Format("Document Type") + ' ' + "No.";
        Validate("Document Date", WorkDate());
    end;

    /// Hidden questions are answered yes.
    procedure SetHideValidationDialog(NewHideValidationDialog: Boolean)
    begin
        HideValidationDialog := NewHideValidationDialog;
    end;

    procedure IsCreditDocType(): Boolean
    begin
        exit("Document Type" in ["Document Type"::"Credit Memo", "Document Type"::"Return Order"]);
    end;

    procedure TestStatusOpen()
    begin
        TestField(Status, Status::Open);
    end;

    procedure SalesLinesExist(): Boolean
    var
        SalesLine: Record "Sales Line";
    begin
        SelectLines(SalesLine);
        exit(not SalesLine.IsEmpty());
    end;

    /// Pages call this. A plain read of the table sees every centre's documents.
    procedure SetSecurityFilterOnRespCenter()
    var
        UserSetupManagement: Codeunit "User Setup Management";
    begin
        if UserSetupManagement.GetSalesFilter() <> '' then begin
            FilterGroup(2);
            SetRange("Responsibility Center", UserSetupManagement.GetSalesFilter());
            FilterGroup(0);
        end;
        SetRange("Date Filter", 0D, WorkDate());
    end;

    /// Raises an error where it would be false. Posting itself does not call it.
    procedure IsApprovedForPosting(): Boolean
    var
        ApprovalsMgmt: Codeunit "Approvals Mgmt.";
    begin
        ApprovalsMgmt.PrePostApprovalCheckSales(Rec);
        TestPrepaymentInvoiced();
        TestPrepaymentPaid();
        exit(true);
    end;

    procedure CheckSalesPostRestrictions()
    var
        Customer: Record Customer;
        RecordRestrictionMgt: Codeunit "Record Restriction Mgt.";
    begin
        RecordRestrictionMgt.CheckRecordHasUsageRestrictions(Rec);
        Customer.Get("Sell-to Customer No.");
        RecordRestrictionMgt.CheckRecordHasUsageRestrictions(Customer);
        Customer.Get("Bill-to Customer No.");
        RecordRestrictionMgt.CheckRecordHasUsageRestrictions(Customer);
    end;

    procedure CheckSalesReleaseRestrictions()
    var
        RecordRestrictionMgt: Codeunit "Record Restriction Mgt.";
        ApprovalsMgmt: Codeunit "Approvals Mgmt.";
    begin
        RecordRestrictionMgt.CheckRecordHasUsageRestrictions(Rec);
        ApprovalsMgmt.PrePostApprovalCheckSales(Rec);
    end;

    /// As in Business Central, it does not stop the notification for a header that has no number yet.
    procedure SetHideCreditCheckDialogue(NewHideCreditCheckDialogue: Boolean)
    begin
    end;

    procedure SetStandardCodesMgt(var StandardCodesMgtNew: Codeunit "Standard Codes Mgt.")
    begin
        StandardCodesMgt := StandardCodesMgtNew;
    end;

    /// The credit memo's page calls this after posting, and the posting codeunit does not.
    procedure UpdateSalesOrderLineIfExist()
    var
        CreditMemo: Record "Sales Cr.Memo Header";
        Reopening: Codeunit "Sales Order Reopening";
    begin
        CreditMemo.SetRange("Pre-Assigned No.", "No.");
        Reopening.Reopen(CreditMemo);
    end;

    procedure DeferralHeadersExist(): Boolean
    var
        DeferralHeader: Record "Deferral Header";
    begin
        exit(DeferralHeader.Exists(Enum::"Deferral Document Type"::Sales, "Document Type".AsInteger(), "No."));
    end;

    internal procedure SelectLines(var SalesLine: Record "Sales Line")
    begin
        SalesLine.SetRange("Document Type", "Document Type");
        SalesLine.SetRange("Document No.", "No.");
    end;

    internal procedure TestPrepaymentInvoiced()
    var
        PrepaymentMgt: Codeunit "Prepayment Mgt.";
    begin
        if PrepaymentMgt.TestSalesPrepayment(Rec) then
            Error('%1 %2 has a prepayment that is not invoiced.', "Document Type", "No.");
    end;

    internal procedure TestPrepaymentPaid()
    var
        PrepaymentMgt: Codeunit "Prepayment Mgt.";
    begin
        if PrepaymentMgt.TestSalesPayment(Rec) then
            Error('%1 %2 has a prepayment invoice that is not paid.', "Document Type", "No.");
    end;

    internal procedure LedgerDocumentType(): Enum "Gen. Journal Document Type"
    begin
        if IsCreditDocType() then
            exit(Enum::"Gen. Journal Document Type"::"Credit Memo");
        exit(Enum::"Gen. Journal Document Type"::Invoice);
    end;

    internal procedure ExternalNo(): Code[35]
    begin
        exit("External Document No.");
    end;

    internal procedure PriceDate(): Date
    begin
        if "Document Type" in ["Document Type"::Invoice, "Document Type"::"Credit Memo"] then
            exit("Posting Date");
        exit("Order Date");
    end;

    /// Not rounded.
    internal procedure ToLCY(Value: Decimal): Decimal
    begin
        if "Currency Code" = '' then
            exit(Value);
        exit(Value / "Currency Factor");
    end;

    /// Starts afresh from the salesperson's and the location's defaults, so that anything else is lost. The lines follow.
    local procedure RebuildDimensions()
    var
        SalesLine: Record "Sales Line";
        DimensionManagement: Codeunit DimensionManagement;
        SetId: Integer;
    begin
        if IsTemporary() then
            exit;
        SetId := DimensionManagement.WithDefaults(0, Database::"Salesperson/Purchaser", "Salesperson Code");
        "Dimension Set ID" := DimensionManagement.WithDefaults(SetId, Database::Location, "Location Code");
        SelectLines(SalesLine);
        if ("Dimension Set ID" <> xRec."Dimension Set ID") and SalesLine.FindSet() then
            repeat
                SalesLine."Dimension Set ID" := "Dimension Set ID";
                SalesLine.Modify();
            until SalesLine.Next() = 0;
    end;

    local procedure NotifyOfCredit(Customer: Record Customer)
    var
        Notifier: Codeunit Notifier;
        IsHandled: Boolean;
    begin
        OnBeforeCheckCreditLimitIfLineNotInsertedYet(Rec, IsHandled);
        if IsHandled or IsTemporary() or (Customer."Credit Limit (LCY)" = 0) then
            exit;
        if Customer.CalcAvailableCredit() < 0 then
            Notifier.Send('The customer is over their credit limit.');
    end;

    local procedure CopyFromPayer(PayerNo: Code[20])
    var
        Customer: Record Customer;
    begin
        GetParty(Customer, PayerNo);
        Customer.TestField("Customer Posting Group");
        "Bill-to Customer No." := PayerNo;
        "Bill-to Name" := Customer.Name;
        "Customer Posting Group" := Customer."Customer Posting Group";
        "Gen. Bus. Posting Group" := Customer."Gen. Bus. Posting Group";
        "VAT Bus. Posting Group" := Customer."VAT Bus. Posting Group";
        "Prices Including VAT" := Customer."Prices Including VAT";
        "Price Calculation Method" := Customer.GetPriceCalculationMethod();
        "Customer Price Group" := Customer."Customer Price Group";
        "Customer Disc. Group" := Customer."Customer Disc. Group";
        "Allow Line Disc." := Customer."Allow Line Disc.";
        "Invoice Disc. Code" := Customer."Invoice Disc. Code";
        "Salesperson Code" := Customer."Salesperson Code";
        "Payment Method Code" := Customer."Payment Method Code";
        if "Document Type" = "Document Type"::Order then
            "Prepayment %" := Customer."Prepayment %";
        Validate("Payment Terms Code", Customer."Payment Terms Code");
        "Currency Code" := Customer."Currency Code";
        UpdateCurrencyFactor();
    end;

    local procedure GetParty(var Customer: Record Customer; PartyNo: Code[20])
    begin
        Customer.Get(PartyNo);
        Customer.CheckBlockedCustOnDocs(Customer, "Document Type", false, false);
    end;

    local procedure MayChangeParty(OldNo: Code[20]; NewNo: Code[20]): Boolean
    begin
        TestStatusOpen();
        if OldNo in ['', NewNo] then
            exit(true);
        if not Agrees('Change the customer?') then
            exit(false);
        TestNoLines();
        exit(true);
    end;

    local procedure Agrees(Question: Text): Boolean
    begin
        if HideValidationDialog or not GuiAllowed() then
            exit(true);
        exit(Confirm(Question));
    end;

    local procedure TestNoLines()
    begin
        if SalesLinesExist() and not IsTemporary() then
            Error('The sandbox does not rebuild the lines of a document. Delete them first.');
    end;

    /// A missing rate is no error here: the first line fails on the factor.
    local procedure UpdateCurrencyFactor()
    var
        CurrencyExchangeRate: Record "Currency Exchange Rate";
    begin
        "Currency Factor" := 0;
        if CurrencyExchangeRate.CurrencyExchangeRateExist("Currency Code", "Posting Date") then
            "Currency Factor" := CurrencyExchangeRate.ExchangeRate("Posting Date", "Currency Code");
    end;

    local procedure UpdateLineAmountsLCY()
    var
        SalesLine: Record "Sales Line";
    begin
        SelectLines(SalesLine);
        if SalesLine.FindSet() then
            repeat
                SalesLine.SetSalesHeader(Rec);
                SalesLine.InitOutstandingAmount();
                SalesLine.Modify();
            until SalesLine.Next() = 0;
    end;

    procedure GetNoSeriesCode() Series: Code[20]
    var
        Setup: Record "Sales & Receivables Setup";
    begin
        Setup.Get();
        case "Document Type" of
            "Document Type"::Quote:
                Series := Setup."Quote Nos.";
            "Document Type"::Order:
                Series := Setup."Order Nos.";
            "Document Type"::Invoice:
                Series := Setup."Invoice Nos.";
            "Document Type"::"Credit Memo":
                Series := Setup."Credit Memo Nos.";
            "Document Type"::"Blanket Order":
                Series := Setup."Blanket Order Nos.";
            "Document Type"::"Return Order":
                Series := Setup."Return Order Nos.";
        end;
        if Series = '' then
            Error('%1 has no number series for %2.', Setup.TableCaption(), "Document Type");
    end;

    [IntegrationEvent(false, false)]
    local procedure OnBeforeCheckCreditLimitIfLineNotInsertedYet(var SalesHeader: Record "Sales Header"; var IsHandled: Boolean)
    begin
    end;

    [IntegrationEvent(false, false)]
    local procedure OnBeforeRecreateSalesLinesHandler(var SalesHeader: Record "Sales Header"; xSalesHeader: Record "Sales Header"; ChangedFieldName: Text[100]; var IsHandled: Boolean)
    begin
    end;
}
