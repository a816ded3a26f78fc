namespace Microsoft.Sales.Document;

using Microsoft.Assembly.Document;
using Microsoft.Finance.Currency;
using Microsoft.Finance.Dimension;
using Microsoft.Finance.GeneralLedger.Setup;
using Microsoft.Finance.ReceivablesPayables;
using Microsoft.Finance.VAT.Setup;
using Microsoft.Foundation.Enums;
using Microsoft.Foundation.UOM;
using Microsoft.Inventory.Item;
using Microsoft.Inventory.Item.Catalog;
using Microsoft.Inventory.Ledger;
using Microsoft.Inventory.Location;
using Microsoft.Inventory.Tracking;
using Microsoft.Manufacturing.Document;
using Microsoft.Pricing.Calculation;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Pricing;
using Microsoft.Sales.Setup;
using Microsoft.Utilities;
using Microsoft.Warehouse.Journal;

table 37 "Sales Line"
{
    fields
    {
        field(1; "Document Type"; Enum "Sales Document Type") { }
        field(2; "Sell-to Customer No."; Code[20])
        {
            Editable = false;
            TableRelation = Customer;
        }
        field(3; "Document No."; Code[20])
        {
            TableRelation = "Sales Header"."No." where("Document Type" = field("Document Type"));
        }
        field(4; "Line No."; Integer) { }
        field(5; Type; Enum "Sales Line Type")
        {
            trigger OnValidate()
            var
                SalesLineDefaults: Codeunit "Sales Line Defaults";
            begin
                TestUnposted();
                SalesLineDefaults.Restart(Rec);
            end;
        }
        field(6; "No."; Code[20])
        {
            trigger OnValidate()
            var
                Item: Record Item;
                SalesLineDefaults: Codeunit "Sales Line Defaults";
            begin
                if Type = Type::Item then
                    "No." := Item.GetFirstItemNoFromLookup("No.");
                TestUnposted();
                SalesLineDefaults.Fill(Rec, Header);
                TakeDefaultQuantity();
            end;
        }
        field(7; "Location Code"; Code[10])
        {
            TableRelation = Location where("Use As In-Transit" = const(false));

            trigger OnValidate()
            var
                DimensionManagement: Codeunit DimensionManagement;
                PostingSetupManagement: Codeunit PostingSetupManagement;
            begin
                TestUnposted();
                if IsTemporary() then
                    exit;
                PostingSetupManagement.CheckInvtPostingSetupInventoryAccount("Location Code", "Posting Group");
                "Dimension Set ID" := DimensionManagement.WithDefaults(Header."Dimension Set ID", Database::Location, "Location Code");
                UpdateAssembly();
            end;
        }
        field(8; "Posting Group"; Code[20])
        {
            Editable = false;
            TableRelation = if (Type = const(Item)) "Inventory Posting Group";
        }
        field(10; "Shipment Date"; Date)
        {
            trigger OnValidate()
            var
                DateConflict: Codeunit "Reservation-Check Date Confl.";
                HasBeenShown: Boolean;
                IsHandled: Boolean;
            begin
                OnBeforeCheckShipmentDateBeforeWorkDate(Rec, xRec, HasBeenShown, IsHandled);
                if ("Shipment Date" < WorkDate()) and not (HideValidationDialog or IsHandled) then
                    Message('The shipment date is before the work date.');
                UpdateAssembly();
                if not IsTemporary() then
                    DateConflict.SalesLineCheck(Rec, false);
            end;
        }
        field(11; Description; Text[100]) { }
        field(12; "Description 2"; Text[50]) { }
        field(13; "Unit of Measure"; Text[50]) { }
        field(15; Quantity; Decimal)
        {
            DecimalPlaces = 0 : 5;

            trigger OnValidate()
            var
                CheckProdOrderStatus: Codeunit "Check Prod. Order Status";
            begin
                TestStatusOpen();
                if not IsTemporary() then
                    CheckProdOrderStatus.AskIfPlanned(Rec);
                if Quantity <> 0 then
                    TestField("No.");
                if (Abs(Quantity) < Abs(QuantityMoved())) or (Quantity * QuantityMoved() < 0) then
                    FieldError(Quantity, 'must cover what is already posted');
                UpdateQuantities();
                Validate("Qty. to Assemble to Order");
                if Quantity = xRec.Quantity then
                    UpdateAmounts()
                else
                    Reprice(FieldNo(Quantity));
                if "Document Type" = "Document Type"::"Return Order" then
                    TakeTodaysCost();
                // An invoice takes its prepayment from the order that was shipped, and the stand-in links none.
                if "Document Type" = "Document Type"::Invoice then
                    "Prepmt. Amt. Inv." := 0;
            end;
        }
        field(16; "Outstanding Quantity"; Decimal)
        {
            DecimalPlaces = 0 : 5;
            Editable = false;
        }
        field(17; "Qty. to Invoice"; Decimal)
        {
            DecimalPlaces = 0 : 5;

            trigger OnValidate()
            begin
                TestWithin("Qty. to Invoice", QuantityMoved() + QuantityToMove() - "Quantity Invoiced", FieldCaption("Qty. to Invoice"));
                "Prepmt Amt to Deduct" := Share("Prepmt. Amt. Inv.", "Qty. to Invoice");
            end;
        }
        field(18; "Qty. to Ship"; Decimal)
        {
            DecimalPlaces = 0 : 5;

            trigger OnValidate()
            begin
                TestWithin("Qty. to Ship", "Outstanding Quantity", FieldCaption("Qty. to Ship"));
                InitQtyToInvoice();
            end;
        }
        field(22; "Unit Price"; Decimal)
        {
            trigger OnValidate()
            begin
                Validate("Line Discount %");
            end;
        }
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

            trigger OnValidate()
            begin
                TestStatusOpen();
                "Line Discount Amount" := Rounded(Rounded(Quantity * "Unit Price") * "Line Discount %" / 100);
                "Inv. Discount Amount" := 0;
                "Recalculate Invoice Disc." := true;
                UpdateAmounts();
            end;
        }
        field(28; "Line Discount Amount"; Decimal)
        {
            trigger OnValidate()
            begin
                "Inv. Discount Amount" := 0;
                UpdateAmounts();
            end;
        }
        field(29; Amount; Decimal) { Editable = false; }
        field(30; "Amount Including VAT"; Decimal) { Editable = false; }
        field(32; "Allow Invoice Disc."; Boolean) { InitValue = true; }
        field(40; "Shortcut Dimension 1 Code"; Code[20]) { }
        field(41; "Shortcut Dimension 2 Code"; Code[20]) { }
        field(42; "Customer Price Group"; Code[10])
        {
            Editable = false;
            TableRelation = "Customer Price Group";
        }
        field(56; "Recalculate Invoice Disc."; Boolean) { Editable = false; }
        field(57; "Outstanding Amount"; Decimal) { Editable = false; }
        field(58; "Qty. Shipped Not Invoiced"; Decimal)
        {
            DecimalPlaces = 0 : 5;
            Editable = false;
        }
        field(59; "Shipped Not Invoiced"; Decimal) { Editable = false; }
        field(60; "Quantity Shipped"; Decimal)
        {
            DecimalPlaces = 0 : 5;
            Editable = false;
        }
        field(61; "Quantity Invoiced"; Decimal)
        {
            DecimalPlaces = 0 : 5;
            Editable = false;
        }
        field(63; "Shipment No."; Code[20]) { Editable = false; }
        field(64; "Shipment Line No."; Integer) { Editable = false; }
        field(68; "Bill-to Customer No."; Code[20])
        {
            Editable = false;
            TableRelation = Customer;
        }
        field(69; "Inv. Discount Amount"; Decimal)
        {
            Editable = false;

            trigger OnValidate()
            begin
                UpdateAmounts();
            end;
        }
        field(73; "Drop Shipment"; Boolean) { Editable = true; }
        field(74; "Gen. Bus. Posting Group"; Code[20]) { TableRelation = "Gen. Business Posting Group"; }
        field(75; "Gen. Prod. Posting Group"; Code[20]) { TableRelation = "Gen. Product Posting Group"; }
        field(77; "VAT Calculation Type"; Enum "Tax Calculation Type") { Editable = false; }
        field(80; "Attached to Line No."; Integer)
        {
            Editable = false;
            TableRelation = "Sales Line"."Line No." where("Document Type" = field("Document Type"), "Document No." = field("Document No."));
        }
        field(89; "VAT Bus. Posting Group"; Code[20]) { TableRelation = "VAT Business Posting Group"; }
        field(90; "VAT Prod. Posting Group"; Code[20]) { TableRelation = "VAT Product Posting Group"; }
        field(91; "Currency Code"; Code[10])
        {
            Editable = false;
            TableRelation = Currency;
        }
        field(92; "Outstanding Amount (LCY)"; Decimal) { Editable = false; }
        field(93; "Shipped Not Invoiced (LCY)"; Decimal) { Editable = false; }
        field(94; "Shipped Not Inv. (LCY) No VAT"; Decimal) { Editable = false; }
        field(95; "Reserved Quantity"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = -sum("Reservation Entry".Quantity where(
                "Source ID" = field("Document No."),
                "Source Ref. No." = field("Line No."),
                "Source Type" = const(37),
                "Source Subtype" = field("Document Type"),
                "Reservation Status" = const(Reservation)));
            DecimalPlaces = 0 : 5;
            Editable = false;
        }
        field(96; Reserve; Enum "Reserve Method") { }
        field(99; "VAT Base Amount"; Decimal) { Editable = false; }
        field(101; "System-Created Entry"; Boolean) { Editable = false; }
        field(103; "Line Amount"; Decimal) { }
        field(106; "VAT Identifier"; Code[20]) { Editable = false; }
        field(109; "Prepayment %"; Decimal) { }
        field(110; "Prepmt. Line Amount"; Decimal) { MinValue = 0; }
        field(111; "Prepmt. Amt. Inv."; Decimal) { Editable = false; }
        field(121; "Prepmt Amt to Deduct"; Decimal) { }
        field(129; "Prepmt. Amount Inv. (LCY)"; Decimal) { Editable = false; }
        field(132; "Prepmt. VAT Amount Inv. (LCY)"; Decimal) { Editable = false; }
        field(480; "Dimension Set ID"; Integer) { }
        field(900; "Qty. to Assemble to Order"; Decimal)
        {
            trigger OnValidate()
            var
                IsHandled: Boolean;
            begin
                // For code, the line goes back to its default bin, and the stand-in has none.
                OnBeforeGetDefaultBin(Rec, IsHandled, 0);
                if not IsHandled then
                    "Bin Code" := '';
                UpdateAssembly();
            end;
        }
        field(1002; "Job Contract Entry No."; Integer) { }
        field(5402; "Variant Code"; Code[10])
        {
            TableRelation = if (Type = const(Item), "Document Type" = filter(<> "Credit Memo" & <> "Return Order")) "Item Variant".Code where("Item No." = field("No."), Blocked = const(false), "Sales Blocked" = const(false))
                else if (Type = const(Item), "Document Type" = filter("Credit Memo" | "Return Order")) "Item Variant".Code where("Item No." = field("No."), Blocked = const(false));

            trigger OnValidate()
            var
                ItemVariant: Record "Item Variant";
                Notifier: Codeunit Notifier;
                IsHandled: Boolean;
            begin
                TestUnposted();
                if "Variant Code" <> '' then begin
                    ItemVariant.Get("No.", "Variant Code");
                    ItemVariant.TestField(Blocked, false);
                    OnValidateVariantCodeBeforeCheckBlocked(Rec, IsHandled);
                    if ItemVariant."Sales Blocked" and not IsHandled then
                        Notifier.Send('The variant is blocked, except for returns.');
                    if ItemVariant.Description <> '' then
                        Description := ItemVariant.Description;
                end;
                Reprice(FieldNo("Variant Code"));
            end;
        }
        field(5403; "Bin Code"; Code[20]) { }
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

            trigger OnValidate()
            var
                UnitOfMeasure: Record "Unit of Measure";
                Item: Record Item;
                UOMMgt: Codeunit "Unit of Measure Management";
            begin
                TestUnposted();
                "Unit of Measure" := '';
                if UnitOfMeasure.Get("Unit of Measure Code") then
                    "Unit of Measure" := UnitOfMeasure.Description;
                if Type = Type::Item then begin
                    Item.Get("No.");
                    "Qty. per Unit of Measure" := UOMMgt.GetQtyPerUnitOfMeasure(Item, "Unit of Measure Code");
                    "Unit Cost (LCY)" := Item."Unit Cost" * "Qty. per Unit of Measure";
                end;
                UpdateQuantities();
                Reprice(FieldNo("Unit of Measure Code"));
            end;
        }
        field(5415; "Quantity (Base)"; Decimal) { DecimalPlaces = 0 : 5; }
        field(5416; "Outstanding Qty. (Base)"; Decimal)
        {
            DecimalPlaces = 0 : 5;
            Editable = false;
        }
        field(5418; "Qty. to Ship (Base)"; Decimal) { }
        field(5495; "Reserved Qty. (Base)"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = -sum("Reservation Entry"."Quantity (Base)" where(
                "Source ID" = field("Document No."),
                "Source Ref. No." = field("Line No."),
                "Source Type" = const(37),
                "Source Subtype" = field("Document Type"),
                "Reservation Status" = const(Reservation)));
            DecimalPlaces = 0 : 5;
            Editable = false;
        }
        field(5700; "Responsibility Center"; Code[10])
        {
            Editable = false;
            TableRelation = "Responsibility Center";
        }
        field(5713; "Special Order"; Boolean) { }
        field(5725; "Item Reference No."; Code[50]) { }
        field(5726; "Item Reference Unit of Measure"; Code[10]) { }
        field(5727; "Item Reference Type"; Enum "Item Reference Type") { }
        field(5728; "Item Reference Type No."; Code[30]) { }
        field(5752; "Completely Shipped"; Boolean) { Editable = false; }
        field(5802; "Qty. Assigned"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Item Charge Assignment (Sales)"."Qty. Assigned" where(
                "Document Type" = field("Document Type"),
                "Document No." = field("Document No."),
                "Document Line No." = field("Line No.")));
        }
        field(5803; "Return Qty. to Receive"; Decimal)
        {
            DecimalPlaces = 0 : 5;

            trigger OnValidate()
            begin
                TestWithin("Return Qty. to Receive", "Outstanding Quantity", FieldCaption("Return Qty. to Receive"));
                InitQtyToInvoice();
            end;
        }
        field(5805; "Return Qty. Rcd. Not Invd."; Decimal)
        {
            DecimalPlaces = 0 : 5;
            Editable = false;
        }
        field(5807; "Return Rcd. Not Invd."; Decimal) { Editable = false; }
        field(5808; "Return Rcd. Not Invd. (LCY)"; Decimal) { Editable = false; }
        field(5809; "Return Qty. Received"; Decimal)
        {
            DecimalPlaces = 0 : 5;
            Editable = false;
        }
        field(5811; "Appl.-from Item Entry"; Integer)
        {
            trigger OnValidate()
            var
                ItemLedgerEntry: Record "Item Ledger Entry";
            begin
                if ItemLedgerEntry.Get("Appl.-from Item Entry") then
                    if "Outstanding Qty. (Base)" > -ItemLedgerEntry."Shipped Qty. Not Returned" then
                        Error('Too much of %1 has been returned already.', ItemLedgerEntry."Document No.");
            end;
        }
        field(6600; "Return Receipt No."; Code[20]) { }
        field(6610; "Copied From Posted Doc."; Boolean) { }
        field(7000; "Price Calculation Method"; Enum "Price Calculation Method") { }
        field(7001; "Allow Line Disc."; Boolean) { InitValue = true; }
        field(7002; "Customer Disc. Group"; Code[20]) { TableRelation = "Customer Discount Group"; }
    }

    keys
    {
        key(Key1; "Document Type", "Document No.", "Line No.") { Clustered = true; }
        key(Key3; "Document Type", Type, "No.", "Variant Code", "Drop Shipment", "Location Code", "Shipment Date")
        {
            IncludedFields = "Outstanding Qty. (Base)";
        }
        key(Key4; "Document Type", "Bill-to Customer No.", "Currency Code", "Document No.")
        {
            IncludedFields = "Outstanding Amount", "Shipped Not Invoiced", "Outstanding Amount (LCY)", "Shipped Not Invoiced (LCY)", "Return Rcd. Not Invd. (LCY)", "Prepmt. Amount Inv. (LCY)", "Prepmt. VAT Amount Inv. (LCY)", "Shortcut Dimension 1 Code", "Shortcut Dimension 2 Code", "VAT %";
        }
        key(Key8; "Document Type", "Document No.", "Location Code")
        {
            IncludedFields = Amount, "Amount Including VAT", "Outstanding Amount", "Shipped Not Invoiced", "Outstanding Amount (LCY)", "Shipped Not Invoiced (LCY)";
        }
        key(Key9; "Document Type", "Shipment No.", "Shipment Line No.") { }
        key(Key10; Type, "No.", "Variant Code", "Drop Shipment", "Location Code", "Document Type", "Shipment Date") { }
        key(Key11; "Document Type", "Sell-to Customer No.", "Shipment No.", "Document No.")
        {
            IncludedFields = "Outstanding Amount (LCY)";
        }
        key(Key12; "Job Contract Entry No.") { }
        key(Key15; "Recalculate Invoice Disc.") { }
        key(Key16; "Qty. Shipped Not Invoiced") { }
        key(Key18; "Shipment Date", "Outstanding Quantity") { }
        key(Key19; SystemModifiedAt) { }
        key(Key20; "Completely Shipped") { }
        key(Key21; "Document Type", "Document No.", Type, "No.", "System-Created Entry")
        {
            IncludedFields = Quantity, "Outstanding Qty. (Base)";
        }
        key(Key22; "Document No.", Type, "No.") { IncludedFields = Quantity; }
    }

    trigger OnInsert()
    begin
        TestStatusOpen();
    end;

    trigger OnModify()
    var
        StockReservations: Codeunit "Stock Reservations";
    begin
        if not IsTemporary() then
            StockReservations.Trim(Rec, Abs("Outstanding Qty. (Base)"));
    end;

    trigger OnDelete()
    var
        SalesLine: Record "Sales Line";
        StockReservations: Codeunit "Stock Reservations";
    begin
        TestStatusOpen();
        TestField("Qty. Shipped Not Invoiced", 0);
        TestField("Return Qty. Rcd. Not Invd.", 0);
        if IsTemporary() then
            exit;
        StockReservations.Trim(Rec, 0);
        Header.SelectLines(SalesLine);
        SalesLine.SetFilter("Line No.", '<>%1', "Line No.");
        if "Inv. Discount Amount" <> 0 then
            SalesLine.ModifyAll("Recalculate Invoice Disc.", true);
        SalesLine.SetRange("Attached to Line No.", "Line No.");
        SalesLine.DeleteAll();
    end;

    var
        Header: Record "Sales Header";
        Currency: Record Currency;
        HeaderIsGiven: Boolean;
        HideValidationDialog: Boolean;
        StatusCheckSuspended: Boolean;

    /// Lets the line work under a header that is temporary or not yet saved.
    procedure SetSalesHeader(NewSalesHeader: Record "Sales Header")
    begin
        Header := NewSalesHeader;
        HeaderIsGiven := true;
        ReadCurrency();
    end;

    procedure SetHideValidationDialog(NewHideValidationDialog: Boolean)
    begin
        HideValidationDialog := NewHideValidationDialog;
    end;

    procedure SuspendStatusCheck(Suspend: Boolean)
    begin
        StatusCheckSuspended := Suspend;
    end;

    /// Comment lines stay editable on a released document.
    procedure TestStatusOpen()
    begin
        ReadHeader();
        if not StatusCheckSuspended and ((Type <> Type::" ") or (xRec.Type <> Type)) then
            Header.TestStatusOpen();
    end;

    procedure IsCreditDocType(): Boolean
    begin
        exit("Document Type" in ["Document Type"::"Credit Memo", "Document Type"::"Return Order"]);
    end;

    procedure UpdateUnitPrice(CalledByFieldNo: Integer)
    begin
        Reprice(CalledByFieldNo);
    end;

    /// VAT is rounded line by line.
    procedure UpdateAmounts()
    begin
        ReadHeader();
        "Line Amount" := Rounded(Quantity * "Unit Price") - "Line Discount Amount";
        Amount := "Line Amount" - "Inv. Discount Amount";
        "Amount Including VAT" := Amount;
        if Header."Prices Including VAT" then
            Amount := Rounded(Amount / (1 + "VAT %" / 100))
        else
            "Amount Including VAT" += Rounded(Amount * "VAT %" / 100);
        "VAT Base Amount" := Amount;
        "Prepmt. Line Amount" := Rounded("Line Amount" * Header."Prepayment %" / 100);
        InitOutstandingAmount();
    end;

    procedure InitOutstanding()
    var
        UOMMgt: Codeunit "Unit of Measure Management";
    begin
        "Outstanding Quantity" := Quantity - QuantityMoved();
        "Outstanding Qty. (Base)" := UOMMgt.CalcBaseQty("Outstanding Quantity", "Qty. per Unit of Measure");
        if IsCreditDocType() then
            "Return Qty. Rcd. Not Invd." := "Return Qty. Received" - "Quantity Invoiced"
        else
            "Qty. Shipped Not Invoiced" := "Quantity Shipped" - "Quantity Invoiced";
        "Completely Shipped" := (Quantity <> 0) and ("Outstanding Quantity" = 0);
        InitOutstandingAmount();
    end;

    /// These amounts include VAT.
    procedure InitOutstandingAmount()
    begin
        ReadHeader();
        "Outstanding Amount" := Share("Amount Including VAT", "Outstanding Quantity");
        "Outstanding Amount (LCY)" := Round(Header.ToLCY("Outstanding Amount"));
        "Shipped Not Invoiced" := Share("Amount Including VAT", "Qty. Shipped Not Invoiced");
        "Shipped Not Invoiced (LCY)" := Round(Header.ToLCY("Shipped Not Invoiced"));
        "Shipped Not Inv. (LCY) No VAT" := Round(Header.ToLCY(Share(Amount, "Qty. Shipped Not Invoiced")));
        "Return Rcd. Not Invd." := Share("Amount Including VAT", "Return Qty. Rcd. Not Invd.");
        "Return Rcd. Not Invd. (LCY)" := Round(Header.ToLCY("Return Rcd. Not Invd."));
    end;

    procedure InitQtyToInvoice()
    begin
        "Qty. to Ship (Base)" := "Qty. to Ship" * "Qty. per Unit of Measure";
        "Qty. to Invoice" := QuantityMoved() + QuantityToMove() - "Quantity Invoiced";
    end;

    /// Reserves as much stock on hand as it can, and may then ask about the rest.
    procedure AutoReserve(ShowReservationForm: Boolean)
    var
        StockReservations: Codeunit "Stock Reservations";
        SalesLineReserve: Codeunit "Sales Line-Reserve";
        IsHandled: Boolean;
    begin
        OnBeforeAutoReserve(Rec, IsHandled, xRec, false, SalesLineReserve);
        if IsHandled then
            exit;
        TestField(Type, Type::Item);
        TestField("Shipment Date");
        StockReservations.Reserve(Rec);
        CalcFields("Reserved Qty. (Base)");
        if ShowReservationForm and ("Reserved Qty. (Base)" < "Outstanding Qty. (Base)") then
            if Confirm('Not all of it could be reserved. Reserve the rest by hand?') then
                Error('The sandbox has no reservation page.');
    end;

    procedure IsInventoriableItem(): Boolean
    var
        Item: Record Item;
    begin
        if (Type = Type::Item) and Item.Get("No.") then
            exit(Item.IsInventoriableType());
    end;

    procedure OutstandingInvoiceAmountFromShipment(SellToCustomerNo: Code[20]): Decimal
    var
        SalesLine: Record "Sales Line";
    begin
        SalesLine.SecurityFiltering(SecurityFilter::Filtered);
        SalesLine.SetCurrentKey("Document Type", "Sell-to Customer No.");
        SalesLine.SetRange("Document Type", "Document Type"::Invoice);
        SalesLine.SetRange("Sell-to Customer No.", SellToCustomerNo);
        SalesLine.SetFilter("Shipment No.", '<>%1', '');
        SalesLine.CalcSums("Outstanding Amount (LCY)");
        exit(SalesLine."Outstanding Amount (LCY)");
    end;

    procedure AsmToOrderExists(var AsmHeader: Record "Assembly Header"): Boolean
    var
        Link: Record "Assemble-to-Order Link";
    begin
        exit(Link.FindAssembly(Rec, AsmHeader));
    end;

    procedure IsInbound(): Boolean
    begin
        exit(IsCreditDocType() = (Quantity > 0));
    end;

    /// Validation calls this and CheckWarehouse only for typed input, so the stand-in's never does.
    procedure CheckLocationOnWMS()
    var
        Location: Record Location;
    begin
        if IsInventoriableItem() and ("Document Type" in ["Document Type"::Invoice, "Document Type"::"Credit Memo"]) and ("Shipment No." = '') then
            Location.RefuseIfDirected("Location Code");
    end;

    procedure CheckWarehouse(ShowDialogMessage: Boolean)
    var
        WMSManagement: Codeunit "WMS Management";
    begin
        WMSManagement.CheckBin("Location Code", "Bin Code", IsInbound(), "No.", "Unit of Measure Code", Quantity);
    end;

    /// What has been shipped or received, whichever this document does.
    internal procedure QuantityMoved(): Decimal
    begin
        exit("Quantity Shipped" + "Return Qty. Received");
    end;

    internal procedure QuantityToMove(): Decimal
    begin
        exit("Qty. to Ship" + "Return Qty. to Receive");
    end;

    /// Works out what remains, and proposes to post all of it.
    internal procedure UpdateQuantities()
    var
        UOMMgt: Codeunit "Unit of Measure Management";
    begin
        "Quantity (Base)" := UOMMgt.CalcBaseQty(Quantity, "Qty. per Unit of Measure");
        InitOutstanding();
        if IsCreditDocType() then
            "Return Qty. to Receive" := "Outstanding Quantity"
        else
            "Qty. to Ship" := "Outstanding Quantity";
        InitQtyToInvoice();
    end;

    /// The part of a line's total that belongs to "Qty. to Invoice". The last invoice takes the rounding.
    internal procedure ShareToInvoice(Total: Decimal): Decimal
    begin
        ReadHeader();
        exit(Share(Total, "Quantity Invoiced" + "Qty. to Invoice") - Share(Total, "Quantity Invoiced"));
    end;

    internal procedure CheckBlockedItem(var Item: Record Item)
    var
        Notifier: Codeunit Notifier;
        IsHandled: Boolean;
    begin
        OnBeforeCopyFromItem(Rec, Item, IsHandled);
        if IsHandled then
            exit;
        Item.TestField(Blocked, false);
        if not IsCreditDocType() then
            Item.TestField("Sales Blocked", false);
        if Item."Sales Blocked" then
            Notifier.Send('The item is blocked, except for returns.');
    end;

    /// Even if the line reverses the cost of a shipment.
    local procedure TakeTodaysCost()
    var
        Item: Record Item;
    begin
        if (Type = Type::Item) and Item.Get("No.") then
            "Unit Cost (LCY)" := Item."Unit Cost" * "Qty. per Unit of Measure";
    end;

    local procedure TakeDefaultQuantity()
    var
        SalesReceivablesSetup: Record "Sales & Receivables Setup";
        Notifier: Codeunit Notifier;
        IsHandled: Boolean;
    begin
        if IsTemporary() or not IsInventoriableItem() then
            exit;
        SalesReceivablesSetup.Get();
        if not SalesReceivablesSetup."Default Item Quantity" then
            exit;
        Validate(Quantity, 1);
        // This is the one time that Business Central checks the stock for code.
        OnCheckItemAvailableOnBeforeSalesLineCheck(Rec, 0, 0, xRec, IsHandled);
        if not IsHandled then
            Notifier.Send('There may be too little stock.');
    end;

    local procedure UpdateAssembly()
    var
        Item: Record Item;
        Link: Record "Assemble-to-Order Link";
    begin
        if IsTemporary() or (Type <> Type::Item) or not ("Document Type" in ["Document Type"::Quote, "Document Type"::Order]) then
            exit;
        if Item.Get("No.") and (Item."Assembly Policy" = Item."Assembly Policy"::"Assemble-to-Order") then
            "Qty. to Assemble to Order" := Quantity;
        Link.Follow(Rec);
    end;

    local procedure Share(Total: Decimal; PartQuantity: Decimal): Decimal
    begin
        if Quantity <> 0 then
            exit(Rounded(Total * PartQuantity / Quantity));
    end;

    local procedure Rounded(Value: Decimal): Decimal
    begin
        exit(Round(Value, Currency."Amount Rounding Precision"));
    end;

    local procedure Reprice(CalledByFieldNo: Integer)
    var
        SalesLineDefaults: Codeunit "Sales Line Defaults";
        IsHandled: Boolean;
    begin
        ReadHeader();
        if (Type = Type::Item) and ("No." <> '') then
            SalesLineDefaults.SetPrice(Rec, Header, not (CalledByFieldNo in [FieldNo(Quantity), FieldNo("Variant Code")]));
        OnBeforeShowUnitPriceChangedMsg(Rec, xRec, IsHandled);
        if "Copied From Posted Doc." and ("Appl.-from Item Entry" <> 0) and ("Unit Price" <> xRec."Unit Price") and not IsHandled then
            Message('The price differs from that of the posted document.');
        Validate("Unit Price");
    end;

    local procedure TestUnposted()
    begin
        TestStatusOpen();
        TestField("Quantity Shipped", 0);
        TestField("Return Qty. Received", 0);
    end;

    local procedure TestWithin(Value: Decimal; Limit: Decimal; Caption: Text)
    begin
        if (Value * Quantity < 0) or (Abs(Value) > Abs(Limit)) then
            Error('%1 must be between 0 and %2.', Caption, Limit);
    end;

    local procedure ReadHeader()
    begin
        TestField("Document No.");
        if HeaderIsGiven and (Header."Document Type" = "Document Type") and (Header."No." = "Document No.") then
            exit;
        Header.Get("Document Type", "Document No.");
        ReadCurrency();
    end;

    local procedure ReadCurrency()
    begin
        if Header."Currency Code" <> '' then
            Header.TestField("Currency Factor");
        Currency.Initialize(Header."Currency Code");
    end;

    [IntegrationEvent(false, false)]
    local procedure OnBeforeAutoReserve(var SalesLine: Record "Sales Line"; var IsHandled: Boolean; xSalesLine: Record "Sales Line"; FullAutoReservation: Boolean; var ReserveSalesLine: Codeunit "Sales Line-Reserve")
    begin
    end;

    [IntegrationEvent(false, false)]
    local procedure OnBeforeCopyFromItem(var SalesLine: Record "Sales Line"; Item: Record Item; var IsHandled: Boolean)
    begin
    end;

    [IntegrationEvent(false, false)]
    local procedure OnValidateVariantCodeBeforeCheckBlocked(var SalesLine: Record "Sales Line"; var IsHandled: Boolean)
    begin
    end;

    [IntegrationEvent(false, false)]
    local procedure OnBeforeCheckShipmentDateBeforeWorkDate(var SalesLine: Record "Sales Line"; xSalesLine: Record "Sales Line"; var HasBeenShown: Boolean; var IsHandled: Boolean)
    begin
    end;

    [IntegrationEvent(false, false)]
    local procedure OnBeforeShowUnitPriceChangedMsg(var SalesLine: Record "Sales Line"; xSalesLine: Record "Sales Line"; var IsHandled: Boolean)
    begin
    end;

    [IntegrationEvent(false, false)]
    local procedure OnBeforeGetDefaultBin(var SalesLine: Record "Sales Line"; var IsHandled: Boolean; CurrentFieldNo: Integer)
    begin
    end;

    [IntegrationEvent(false, false)]
    local procedure OnCheckItemAvailableOnBeforeSalesLineCheck(var SalesLine: Record "Sales Line"; CalledByFieldNo: Integer; CurrentFieldNo: Integer; xSalesLine: Record "Sales Line"; var IsHandled: Boolean)
    begin
    end;
}
