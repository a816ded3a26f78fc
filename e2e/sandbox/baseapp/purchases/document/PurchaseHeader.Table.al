namespace Microsoft.Purchases.Document;

using Microsoft.Bank.BankAccount;
using Microsoft.Finance.Currency;
using Microsoft.Finance.Deferral;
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
using Microsoft.Purchases.History;
using Microsoft.Purchases.Payables;
using Microsoft.Purchases.Posting;
using Microsoft.Purchases.Setup;
using Microsoft.Purchases.Vendor;
using Microsoft.Utilities;
using System.Automation;
using System.Security.User;
using System.Threading;

table 38 "Purchase Header"
{
    DataCaptionFields = "No.", "Buy-from Vendor Name";

    fields
    {
        field(1; "Document Type"; Enum "Purchase Document Type") { }
        field(2; "Buy-from Vendor No."; Code[20])
        {
            TableRelation = Vendor;

            trigger OnValidate()
            var
                Vendor: Record Vendor;
                UserSetupManagement: Codeunit "User Setup Management";
            begin
                if not MayChangeParty(xRec."Buy-from Vendor No.", "Buy-from Vendor No.") then begin
                    "Buy-from Vendor No." := xRec."Buy-from Vendor No.";
                    exit;
                end;
                GetParty(Vendor, "Buy-from Vendor No.");
                Vendor.TestField("Gen. Bus. Posting Group");
                "Buy-from Vendor Name" := Vendor.Name;
                "Shipment Method Code" := Vendor."Shipment Method Code";
                "Location Code" := Vendor."Location Code";
                "Responsibility Center" := UserSetupManagement.GetPurchasesFilter();
                if "Responsibility Center" = '' then
                    "Responsibility Center" := Vendor."Responsibility Center";
                if Vendor."Pay-to Vendor No." = '' then
                    CopyFromPayer(Vendor."No.")
                else
                    CopyFromPayer(Vendor."Pay-to Vendor No.");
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
        field(4; "Pay-to Vendor No."; Code[20])
        {
            NotBlank = true;
            TableRelation = Vendor;

            trigger OnValidate()
            begin
                if MayChangeParty(xRec."Pay-to Vendor No.", "Pay-to Vendor No.") then
                    CopyFromPayer("Pay-to Vendor No.")
                else
                    "Pay-to Vendor No." := xRec."Pay-to Vendor No.";
            end;
        }
        field(5; "Pay-to Name"; Text[100]) { }
        field(11; "Your Reference"; Text[35]) { }
        field(13; "Ship-to Name"; Text[100]) { }
        field(14; "Ship-to Name 2"; Text[50]) { }
        field(15; "Ship-to Address"; Text[100]) { }
        field(16; "Ship-to Address 2"; Text[50]) { }
        field(17; "Ship-to City"; Text[30]) { }
        field(18; "Ship-to Contact"; Text[100]) { }
        field(19; "Order Date"; Date)
        {
            trigger OnValidate()
            begin
                // Unlike the other questions, this one is answered no when it is hidden.
                if PurchLinesExist() and not HideValidationDialog then
                    if Confirm('Move the order date of the lines too?') then
                        UpdatePurchLinesByFieldNo(FieldNo("Order Date"), false);
            end;
        }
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
        field(21; "Expected Receipt Date"; Date)
        {
            trigger OnValidate()
            begin
                if "Expected Receipt Date" <> 0D then
                    UpdatePurchLinesByFieldNo(FieldNo("Expected Receipt Date"), false);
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
            end;
        }
        field(29; "Shortcut Dimension 1 Code"; Code[20]) { }
        field(30; "Shortcut Dimension 2 Code"; Code[20]) { }
        field(31; "Vendor Posting Group"; Code[20]) { TableRelation = "Vendor Posting Group"; }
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
        field(43; "Purchaser Code"; Code[20]) { }
        field(51; "On Hold"; Code[3]) { }
        field(52; "Applies-to Doc. Type"; Enum "Gen. Journal Document Type") { }
        field(53; "Applies-to Doc. No."; Code[20]) { }
        field(55; "Bal. Account No."; Code[20]) { }
        field(56; "Recalculate Invoice Disc."; Boolean)
        {
            FieldClass = FlowField;
            CalcFormula = exist("Purchase Line" where(
                "Document Type" = field("Document Type"),
                "Document No." = field("No."),
                "Recalculate Invoice Disc." = const(true)));
            Editable = false;
        }
        field(57; Receive; Boolean) { }
        field(58; Invoice; Boolean) { }
        field(60; Amount; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Purchase Line".Amount where(
                "Document Type" = field("Document Type"),
                "Document No." = field("No.")));
            Editable = false;
        }
        field(61; "Amount Including VAT"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Purchase Line"."Amount Including VAT" where(
                "Document Type" = field("Document Type"),
                "Document No." = field("No.")));
            Editable = false;
        }
        field(62; "Receiving No."; Code[20]) { }
        field(63; "Posting No."; Code[20]) { }
        field(64; "Last Receiving No."; Code[20])
        {
            Editable = false;
            TableRelation = "Purch. Rcpt. Header";
        }
        field(65; "Last Posting No."; Code[20])
        {
            Editable = false;
            TableRelation = "Purch. Inv. Header";
        }
        field(66; "Vendor Order No."; Code[35]) { }
        field(67; "Vendor Shipment No."; Code[35]) { }
        field(68; "Vendor Invoice No."; Code[35])
        {
            trigger OnValidate()
            var
                IsHandled: Boolean;
            begin
                OnBeforeValidateVendorInvoiceNo(Rec, IsHandled);
                if not IsHandled then
                    NotifyIfPosted("Vendor Invoice No.");
            end;
        }
        field(69; "Vendor Cr. Memo No."; Code[35])
        {
            trigger OnValidate()
            var
                IsHandled: Boolean;
            begin
                OnBeforeValidateVendorCrMemoNo(Rec, IsHandled);
                if not IsHandled then
                    NotifyIfPosted("Vendor Cr. Memo No.");
            end;
        }
        field(74; "Gen. Bus. Posting Group"; Code[20]) { TableRelation = "Gen. Business Posting Group"; }
        field(79; "Buy-from Vendor Name"; Text[100]) { }
        field(91; "Ship-to Post Code"; Code[20]) { }
        field(92; "Ship-to County"; Text[30]) { }
        field(93; "Ship-to Country/Region Code"; Code[10]) { }
        field(99; "Document Date"; Date)
        {
            trigger OnValidate()
            begin
                Validate("Payment Terms Code");
            end;
        }
        field(104; "Payment Method Code"; Code[10]) { TableRelation = "Payment Method"; }
        field(107; "No. Series"; Code[20])
        {
            Editable = false;
            TableRelation = "No. Series";
        }
        field(108; "Posting No. Series"; Code[20]) { }
        field(109; "Receiving No. Series"; Code[20]) { }
        field(116; "VAT Bus. Posting Group"; Code[20]) { TableRelation = "VAT Business Posting Group"; }
        field(120; Status; Enum "Purchase Document Status") { Editable = false; }
        field(121; "Invoice Discount Calculation"; Option)
        {
            OptionMembers = "None", "%", Amount;
            Editable = false;
        }
        field(122; "Invoice Discount Value"; Decimal) { Editable = false; }
        field(123; "Send IC Document"; Boolean) { }
        field(124; "IC Status"; Enum "Purchase Document IC Status") { }
        field(129; "IC Direction"; Enum "IC Direction Type") { }
        field(134; "Prepayment %"; Decimal)
        {
            MinValue = 0;
            MaxValue = 100;
            DecimalPlaces = 0 : 5;
        }
        field(151; "Quote No."; Code[20]) { Editable = false; }
        field(160; "Job Queue Status"; Enum "Document Job Queue Status") { Editable = false; }
        field(210; "Ship-to Phone No."; Text[30]) { }
        field(1305; "Invoice Discount Amount"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Purchase Line"."Inv. Discount Amount" where(
                "Document No." = field("No."),
                "Document Type" = field("Document Type")));
            Editable = false;
        }
        field(5700; "Responsibility Center"; Code[10]) { TableRelation = "Responsibility Center"; }
        field(5752; "Completely Received"; Boolean)
        {
            FieldClass = FlowField;
            CalcFormula = min("Purchase Line"."Completely Received" where(
                "Document Type" = field("Document Type"),
                "Document No." = field("No."),
                Type = filter(<> " "),
                "Location Code" = field("Location Filter")));
            Editable = false;
        }
        field(5754; "Location Filter"; Code[10]) { FieldClass = FlowFilter; }
        field(5790; "Requested Receipt Date"; Date) { }
        field(5791; "Promised Receipt Date"; Date) { }
        field(5796; "Date Filter"; Date) { FieldClass = FlowFilter; }
        field(5800; "Vendor Authorization No."; Code[35]) { }
        field(5801; "Return Shipment No."; Code[20]) { }
        field(5802; "Return Shipment No. Series"; Code[20]) { }
        field(5803; Ship; Boolean) { }
        field(5804; "Last Return Shipment No."; Code[20])
        {
            Editable = false;
            TableRelation = "Return Shipment Header";
        }
        field(7000; "Price Calculation Method"; Enum "Price Calculation Method") { }
        field(9000; "Assigned User ID"; Code[50]) { }
        field(11301; "Doc. Amount Incl. VAT"; Decimal) { }
        field(11302; "Doc. Amount VAT"; Decimal) { }
    }

    keys
    {
        key(Key1; "Document Type", "No.") { Clustered = true; }
        key(Key2; "No.", "Document Type") { }
        key(Key3; "Document Type", "Buy-from Vendor No.") { }
        key(Key4; "Document Type", "Pay-to Vendor No.") { }
        key(Key5; "Buy-from Vendor No.") { }
        key(Key7; "Document Date") { }
        key(Key8; Status, "Expected Receipt Date", "Location Code", "Responsibility Center") { }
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
    end;

    trigger OnDelete()
    var
        PurchaseLine: Record "Purchase Line";
        RecordRestrictionMgt: Codeunit "Record Restriction Mgt.";
    begin
        SelectLines(PurchaseLine);
        PurchaseLine.SuspendStatusCheck(true);
        if PurchaseLine.FindSet() then
            repeat
                PurchaseLine.Delete(true);
            until PurchaseLine.Next() = 0;
        RecordRestrictionMgt.AllowRecordUsage(Rec);
    end;

    var
        HideValidationDialog: Boolean;

    procedure InitRecord()
    begin
        if "Posting Date" = 0D then
            "Posting Date" := WorkDate();
        "Order Date" := WorkDate();
        "Posting Description" := Format("Document Type") + ' ' + "No.";
        Validate("Document Date", WorkDate());
    end;

    /// Hidden questions are answered yes.
    procedure SetHideValidationDialog(NewHideValidationDialog: Boolean)
    begin
        HideValidationDialog := NewHideValidationDialog;
    end;

    /// The stand-in has no recurring purchase lines.
    procedure SetStandardCodesMgt(var StandardCodesMgtNew: Codeunit "Standard Codes Mgt.")
    begin
    end;

    procedure IsCreditDocType(): Boolean
    begin
        exit("Document Type" in ["Document Type"::"Credit Memo", "Document Type"::"Return Order"]);
    end;

    procedure TestStatusOpen()
    begin
        TestField(Status, Status::Open);
    end;

    procedure PurchLinesExist(): Boolean
    var
        PurchaseLine: Record "Purchase Line";
    begin
        SelectLines(PurchaseLine);
        exit(not PurchaseLine.IsEmpty());
    end;

    /// Pages call this. A plain read of the table sees every centre's documents.
    procedure SetSecurityFilterOnRespCenter()
    var
        UserSetupManagement: Codeunit "User Setup Management";
    begin
        if UserSetupManagement.GetPurchasesFilter() <> '' then begin
            FilterGroup(2);
            SetRange("Responsibility Center", UserSetupManagement.GetPurchasesFilter());
            FilterGroup(0);
        end;
        SetRange("Date Filter", 0D, WorkDate());
    end;

    /// Raises an error where it would be false. Posting itself does not call it.
    procedure IsApprovedForPosting(): Boolean
    var
        ApprovalsMgmt: Codeunit "Approvals Mgmt.";
    begin
        ApprovalsMgmt.PrePostApprovalCheckPurch(Rec);
        TestPrepaymentInvoiced();
        TestPrepaymentPaid();
        exit(true);
    end;

    procedure CheckPurchasePostRestrictions()
    var
        Vendor: Record Vendor;
        RecordRestrictionMgt: Codeunit "Record Restriction Mgt.";
    begin
        RecordRestrictionMgt.CheckRecordHasUsageRestrictions(Rec);
        Vendor.Get("Buy-from Vendor No.");
        RecordRestrictionMgt.CheckRecordHasUsageRestrictions(Vendor);
        Vendor.Get("Pay-to Vendor No.");
        RecordRestrictionMgt.CheckRecordHasUsageRestrictions(Vendor);
    end;

    procedure CheckPurchaseReleaseRestrictions()
    var
        RecordRestrictionMgt: Codeunit "Record Restriction Mgt.";
        ApprovalsMgmt: Codeunit "Approvals Mgmt.";
    begin
        RecordRestrictionMgt.CheckRecordHasUsageRestrictions(Rec);
        ApprovalsMgmt.PrePostApprovalCheckPurch(Rec);
    end;

    procedure FindPostedDocumentWithSameExternalDocNo(var VendorLedgerEntry: Record "Vendor Ledger Entry"; ExternalDocumentNo: Code[35]): Boolean
    begin
        VendorLedgerEntry.SetCurrentKey("External Document No.");
        VendorLedgerEntry.SetRange("External Document No.", ExternalDocumentNo);
        VendorLedgerEntry.SetRange("Vendor No.", "Pay-to Vendor No.");
        VendorLedgerEntry.SetRange("Document Type", LedgerDocumentType());
        exit(VendorLedgerEntry.FindFirst());
    end;

    /// The stand-in passes on only the order date and the expected receipt date.
    procedure UpdatePurchLinesByFieldNo(ChangedFieldNo: Integer; AskQuestion: Boolean)
    var
        PurchaseLine: Record "Purchase Line";
    begin
        SelectLines(PurchaseLine);
        PurchaseLine.SetFilter("No.", '<>%1', '');
        if PurchaseLine.FindSet() then
            repeat
                if ChangedFieldNo = FieldNo("Order Date") then
                    PurchaseLine.Validate("Order Date", "Order Date")
                else
                    PurchaseLine.Validate("Expected Receipt Date", "Expected Receipt Date");
                PurchaseLine.Modify(true);
            until PurchaseLine.Next() = 0;
    end;

    /// The credit memo's page calls this after posting, and the posting codeunit does not.
    procedure UpdatePurchaseOrderLineIfExist()
    var
        CreditMemo: Record "Purch. Cr. Memo Hdr.";
        Reopening: Codeunit "Purchase Order Reopening";
    begin
        CreditMemo.SetRange("Pre-Assigned No.", "No.");
        Reopening.Reopen(CreditMemo);
    end;

    procedure DeferralHeadersExist(): Boolean
    var
        DeferralHeader: Record "Deferral Header";
    begin
        exit(DeferralHeader.Exists(Enum::"Deferral Document Type"::Purchase, "Document Type".AsInteger(), "No."));
    end;

    internal procedure SelectLines(var PurchaseLine: Record "Purchase Line")
    begin
        PurchaseLine.SetRange("Document Type", "Document Type");
        PurchaseLine.SetRange("Document No.", "No.");
    end;

    internal procedure TestPrepaymentInvoiced()
    var
        PrepaymentMgt: Codeunit "Prepayment Mgt.";
    begin
        if PrepaymentMgt.TestPurchasePrepayment(Rec) then
            Error('%1 %2 has a prepayment that is not invoiced.', "Document Type", "No.");
    end;

    internal procedure TestPrepaymentPaid()
    var
        PrepaymentMgt: Codeunit "Prepayment Mgt.";
    begin
        if PrepaymentMgt.TestPurchasePayment(Rec) then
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
        if IsCreditDocType() then
            exit("Vendor Cr. Memo No.");
        exit("Vendor Invoice No.");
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

    local procedure NotifyIfPosted(ExternalDocumentNo: Code[35])
    var
        VendorLedgerEntry: Record "Vendor Ledger Entry";
        Notifier: Codeunit Notifier;
    begin
        if (ExternalDocumentNo <> '') and FindPostedDocumentWithSameExternalDocNo(VendorLedgerEntry, ExternalDocumentNo) then
            Notifier.Send('A posted document has this number.');
    end;

    local procedure CopyFromPayer(PayerNo: Code[20])
    var
        Vendor: Record Vendor;
    begin
        GetParty(Vendor, PayerNo);
        Vendor.TestField("Vendor Posting Group");
        "Pay-to Vendor No." := PayerNo;
        "Pay-to Name" := Vendor.Name;
        "Vendor Posting Group" := Vendor."Vendor Posting Group";
        "Gen. Bus. Posting Group" := Vendor."Gen. Bus. Posting Group";
        "VAT Bus. Posting Group" := Vendor."VAT Bus. Posting Group";
        "Prices Including VAT" := Vendor."Prices Including VAT";
        "Price Calculation Method" := Vendor.GetPriceCalculationMethod();
        "Invoice Disc. Code" := Vendor."Invoice Disc. Code";
        "Purchaser Code" := Vendor."Purchaser Code";
        "Payment Method Code" := Vendor."Payment Method Code";
        if "Document Type" = "Document Type"::Order then
            "Prepayment %" := Vendor."Prepayment %";
        Validate("Payment Terms Code", Vendor."Payment Terms Code");
        "Currency Code" := Vendor."Currency Code";
        UpdateCurrencyFactor();
    end;

    local procedure GetParty(var Vendor: Record Vendor; PartyNo: Code[20])
    begin
        Vendor.Get(PartyNo);
        Vendor.CheckBlockedVendOnDocs(Vendor, false);
    end;

    local procedure MayChangeParty(OldNo: Code[20]; NewNo: Code[20]): Boolean
    begin
        TestStatusOpen();
        if OldNo in ['', NewNo] then
            exit(true);
        if not Agrees('Change the vendor?') then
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
        if PurchLinesExist() and not IsTemporary() then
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
        PurchaseLine: Record "Purchase Line";
    begin
        SelectLines(PurchaseLine);
        if PurchaseLine.FindSet() then
            repeat
                PurchaseLine.SetPurchHeader(Rec);
                PurchaseLine.InitOutstandingAmount();
                PurchaseLine.Modify();
            until PurchaseLine.Next() = 0;
    end;

    procedure GetNoSeriesCode() Series: Code[20]
    var
        Setup: Record "Purchases & Payables Setup";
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
    local procedure OnBeforeValidateVendorInvoiceNo(var PurchaseHeader: Record "Purchase Header"; var IsHandled: Boolean)
    begin
    end;

    [IntegrationEvent(false, false)]
    local procedure OnBeforeValidateVendorCrMemoNo(var PurchaseHeader: Record "Purchase Header"; var IsHandled: Boolean)
    begin
    end;
}
