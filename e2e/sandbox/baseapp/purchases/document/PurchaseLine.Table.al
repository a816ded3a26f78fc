namespace Microsoft.Purchases.Document;

using Microsoft.Finance.Currency;
using Microsoft.Finance.GeneralLedger.Setup;
using Microsoft.Finance.VAT.Setup;
using Microsoft.Foundation.Enums;
using Microsoft.Foundation.UOM;
using Microsoft.Inventory.Item;
using Microsoft.Inventory.Item.Catalog;
using Microsoft.Inventory.Ledger;
using Microsoft.Inventory.Location;
using Microsoft.Inventory.Tracking;
using Microsoft.Pricing.Calculation;
using Microsoft.Purchases.Vendor;
using Microsoft.Utilities;
using Microsoft.Warehouse.Journal;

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
        field(5; Type; Enum "Purchase Line Type")
        {
            trigger OnValidate()
            var
                PurchaseLineDefaults: Codeunit "Purchase Line Defaults";
            begin
                TestUnposted();
                PurchaseLineDefaults.Restart(Rec);
            end;
        }
        field(6; "No."; Code[20])
        {
            trigger OnValidate()
            var
                Item: Record Item;
                PurchaseLineDefaults: Codeunit "Purchase Line Defaults";
            begin
                if Type = Type::Item then
                    "No." := Item.GetFirstItemNoFromLookup("No.");
                TestUnposted();
                PurchaseLineDefaults.Fill(Rec, Header);
            end;
        }
        field(7; "Location Code"; Code[10])
        {
            TableRelation = Location where("Use As In-Transit" = const(false));

            trigger OnValidate()
            begin
                TestUnposted();
            end;
        }
        field(8; "Posting Group"; Code[20])
        {
            Editable = false;
            TableRelation = if (Type = const(Item)) "Inventory Posting Group";
        }
        field(10; "Expected Receipt Date"; Date)
        {
            trigger OnValidate()
            var
                DateConflict: Codeunit "Reservation-Check Date Confl.";
            begin
                if not IsTemporary() then
                    DateConflict.PurchLineCheck(Rec, false);
            end;
        }
        field(11; Description; Text[100]) { }
        field(12; "Description 2"; Text[50]) { }
        field(13; "Unit of Measure"; Text[50]) { }
        field(15; Quantity; Decimal)
        {
            DecimalPlaces = 0 : 5;

            trigger OnValidate()
            begin
                TestStatusOpen();
                if Quantity <> 0 then
                    TestField("No.");
                if (Abs(Quantity) < Abs(QuantityMoved())) or (Quantity * QuantityMoved() < 0) then
                    FieldError(Quantity, 'must cover what is already posted');
                UpdateQuantities();
                if Quantity = xRec.Quantity then
                    UpdateAmounts()
                else
                    Reprice(FieldNo(Quantity));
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
            end;
        }
        field(18; "Qty. to Receive"; Decimal)
        {
            DecimalPlaces = 0 : 5;

            trigger OnValidate()
            begin
                TestWithin("Qty. to Receive", "Outstanding Quantity", FieldCaption("Qty. to Receive"));
                InitQtyToInvoice();
            end;
        }
        field(22; "Direct Unit Cost"; Decimal)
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
                "Line Discount Amount" := Rounded(Rounded(Quantity * "Direct Unit Cost") * "Line Discount %" / 100);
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
        field(38; "Appl.-to Item Entry"; Integer)
        {
            trigger OnValidate()
            var
                ItemLedgerEntry: Record "Item Ledger Entry";
            begin
                if ItemLedgerEntry.Get("Appl.-to Item Entry") then
                    if "Outstanding Qty. (Base)" > ItemLedgerEntry."Remaining Quantity" then
                        Error('Too much of %1 has been returned already.', ItemLedgerEntry."Document No.");
            end;
        }
        field(40; "Shortcut Dimension 1 Code"; Code[20]) { }
        field(41; "Shortcut Dimension 2 Code"; Code[20]) { }
        field(45; "Job No."; Code[20]) { }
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
        field(69; "Inv. Discount Amount"; Decimal)
        {
            Editable = false;

            trigger OnValidate()
            begin
                UpdateAmounts();
            end;
        }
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
        field(99; "VAT Base Amount"; Decimal) { Editable = false; }
        field(101; "System-Created Entry"; Boolean) { Editable = false; }
        field(103; "Line Amount"; Decimal) { }
        field(106; "VAT Identifier"; Code[20]) { Editable = false; }
        field(109; "Prepayment %"; Decimal) { }
        field(110; "Prepmt. Line Amount"; Decimal) { MinValue = 0; }
        field(111; "Prepmt. Amt. Inv."; Decimal) { Editable = false; }
        field(129; "Prepmt. Amount Inv. (LCY)"; Decimal) { Editable = false; }
        field(132; "Prepmt. VAT Amount Inv. (LCY)"; Decimal) { Editable = false; }
        field(1001; "Job Task No."; Code[20]) { }
        field(5402; "Variant Code"; Code[10])
        {
            TableRelation = if (Type = const(Item), "Document Type" = filter(<> "Credit Memo" & <> "Return Order")) "Item Variant".Code where("Item No." = field("No."), Blocked = const(false), "Purchasing Blocked" = const(false))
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
                    if ItemVariant."Purchasing Blocked" and not IsHandled then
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
        field(5713; "Special Order"; Boolean) { }
        field(5725; "Item Reference No."; Code[50]) { }
        field(5726; "Item Reference Unit of Measure"; Code[10]) { }
        field(5727; "Item Reference Type"; Enum "Item Reference Type") { }
        field(5728; "Item Reference Type No."; Code[30]) { }
        field(5752; "Completely Received"; Boolean) { Editable = false; }
        field(5795; "Order Date"; Date)
        {
            trigger OnValidate()
            begin
                Validate("Expected Receipt Date", "Order Date");
            end;
        }
        field(5802; "Qty. Assigned"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Item Charge Assignment (Purch)"."Qty. Assigned" where(
                "Document Type" = field("Document Type"),
                "Document No." = field("Document No."),
                "Document Line No." = field("Line No.")));
        }
        field(5803; "Return Qty. to Ship"; Decimal)
        {
            DecimalPlaces = 0 : 5;

            trigger OnValidate()
            begin
                TestWithin("Return Qty. to Ship", "Outstanding Quantity", FieldCaption("Return Qty. to Ship"));
                InitQtyToInvoice();
            end;
        }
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
        field(6600; "Return Shipment No."; Code[20]) { }
        field(7000; "Price Calculation Method"; Enum "Price Calculation Method") { }
    }

    keys
    {
        key(Key1; "Document Type", "Document No.", "Line No.") { Clustered = true; }
        key(Key3; "Document Type", Type, "No.", "Variant Code", "Drop Shipment", "Location Code", "Expected Receipt Date")
        {
            IncludedFields = "Outstanding Qty. (Base)";
        }
        key(Key4; "Document Type", "Pay-to Vendor No.", "Currency Code", "Document No.")
        {
            IncludedFields = "Outstanding Amount", "Amt. Rcd. Not Invoiced", "Outstanding Amount (LCY)", "Amt. Rcd. Not Invoiced (LCY)", "Prepmt. Amount Inv. (LCY)", "Prepmt. VAT Amount Inv. (LCY)";
        }
        key(Key9; "Document Type", "Document No.", "Location Code")
        {
            IncludedFields = Amount, "Amount Including VAT", "VAT Base Amount";
        }
        key(Key10; "Document Type", "Receipt No.", "Receipt Line No.") { IncludedFields = Quantity; }
        key(Key11; Type, "No.", "Variant Code", "Drop Shipment", "Location Code", "Document Type", "Expected Receipt Date")
        {
            MaintainSqlIndex = false;
        }
        key(Key12; "Document Type", "Buy-from Vendor No.") { }
        key(Key13; "Document Type", "Job No.", "Job Task No.", "Document No.") { }
        key(Key16; "Recalculate Invoice Disc.") { }
        key(Key18; "Location Code", "Quantity Invoiced") { }
        key(Key19; "Completely Received") { IncludedFields = Type, "Location Code"; }
        key(Key20; "Document Type", "Document No.", "Drop Shipment") { IncludedFields = Quantity; }
        key(Key21; "Document Type", "Document No.", Type, "No.", "System-Created Entry")
        {
            IncludedFields = Quantity, "Outstanding Quantity", "Return Qty. Shipped", "Quantity Received", "Line Amount", Amount, "Amount Including VAT", "Inv. Discount Amount";
        }
        key(Key22; "Document Type", "Document No.", "VAT Identifier", "Line No.")
        {
            IncludedFields = "VAT %", "VAT Calculation Type", "Line Amount", "Inv. Discount Amount", Amount, "Amount Including VAT", "Quantity (Base)";
        }
        key(Key23; "Attached to Line No.") { }
        key(Key24; "No.", Type) { }
    }

    trigger OnInsert()
    begin
        TestStatusOpen();
    end;

    trigger OnDelete()
    var
        PurchaseLine: Record "Purchase Line";
    begin
        TestStatusOpen();
        TestField("Qty. Rcd. Not Invoiced", 0);
        TestField("Return Qty. Shipped Not Invd.", 0);
        if IsTemporary() then
            exit;
        Header.SelectLines(PurchaseLine);
        PurchaseLine.SetFilter("Line No.", '<>%1', "Line No.");
        if "Inv. Discount Amount" <> 0 then
            PurchaseLine.ModifyAll("Recalculate Invoice Disc.", true);
        PurchaseLine.SetRange("Attached to Line No.", "Line No.");
        PurchaseLine.DeleteAll();
    end;

    var
        Header: Record "Purchase Header";
        Currency: Record Currency;
        HeaderIsGiven: Boolean;
        StatusCheckSuspended: Boolean;

    /// Lets the line work under a header that is temporary or not yet saved.
    procedure SetPurchHeader(NewPurchHeader: Record "Purchase Header")
    begin
        Header := NewPurchHeader;
        HeaderIsGiven := true;
        ReadCurrency();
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

    /// VAT is rounded line by line.
    procedure UpdateAmounts()
    begin
        ReadHeader();
        "Line Amount" := Rounded(Quantity * "Direct Unit Cost") - "Line Discount Amount";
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
            "Return Qty. Shipped Not Invd." := "Return Qty. Shipped" - "Quantity Invoiced"
        else
            "Qty. Rcd. Not Invoiced" := "Quantity Received" - "Quantity Invoiced";
        "Completely Received" := (Quantity <> 0) and ("Outstanding Quantity" = 0);
        InitOutstandingAmount();
    end;

    /// These amounts include VAT.
    procedure InitOutstandingAmount()
    begin
        ReadHeader();
        "Outstanding Amount" := Share("Amount Including VAT", "Outstanding Quantity");
        "Outstanding Amount (LCY)" := Round(Header.ToLCY("Outstanding Amount"));
        "Amt. Rcd. Not Invoiced" := Share("Amount Including VAT", "Qty. Rcd. Not Invoiced");
        "Amt. Rcd. Not Invoiced (LCY)" := Round(Header.ToLCY("Amt. Rcd. Not Invoiced"));
        "Return Shpd. Not Invd." := Share("Amount Including VAT", "Return Qty. Shipped Not Invd.");
        "Return Shpd. Not Invd. (LCY)" := Round(Header.ToLCY("Return Shpd. Not Invd."));
    end;

    procedure InitQtyToInvoice()
    begin
        "Qty. to Invoice" := QuantityMoved() + QuantityToMove() - "Quantity Invoiced";
    end;

    procedure IsInventoriableItem(): Boolean
    var
        Item: Record Item;
    begin
        if (Type = Type::Item) and Item.Get("No.") then
            exit(Item.IsInventoriableType());
    end;

    procedure IsInbound(): Boolean
    begin
        exit(IsCreditDocType() <> (Quantity > 0));
    end;

    /// Validation calls this and CheckWarehouse only for typed input, so the stand-in's never does.
    procedure CheckLocationOnWMS()
    var
        Location: Record Location;
    begin
        if IsInventoriableItem() and ("Document Type" in ["Document Type"::Invoice, "Document Type"::"Credit Memo"]) and ("Receipt No." = '') then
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
        exit("Quantity Received" + "Return Qty. Shipped");
    end;

    internal procedure QuantityToMove(): Decimal
    begin
        exit("Qty. to Receive" + "Return Qty. to Ship");
    end;

    /// Works out what remains, and proposes to post all of it.
    internal procedure UpdateQuantities()
    var
        UOMMgt: Codeunit "Unit of Measure Management";
    begin
        "Quantity (Base)" := UOMMgt.CalcBaseQty(Quantity, "Qty. per Unit of Measure");
        InitOutstanding();
        if IsCreditDocType() then
            "Return Qty. to Ship" := "Outstanding Quantity"
        else
            "Qty. to Receive" := "Outstanding Quantity";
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
            Item.TestField("Purchasing Blocked", false);
        if Item."Purchasing Blocked" then
            Notifier.Send('The item is blocked, except for returns.');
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
        PurchaseLineDefaults: Codeunit "Purchase Line Defaults";
    begin
        ReadHeader();
        if (Type = Type::Item) and ("No." <> '') then
            PurchaseLineDefaults.SetPrice(Rec, Header, not (CalledByFieldNo in [FieldNo(Quantity), FieldNo("Variant Code")]));
        Validate("Direct Unit Cost");
    end;

    local procedure TestUnposted()
    begin
        TestStatusOpen();
        TestField("Quantity Received", 0);
        TestField("Return Qty. Shipped", 0);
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
    local procedure OnBeforeCopyFromItem(var PurchaseLine: Record "Purchase Line"; var Item: Record Item; var IsHandled: Boolean)
    begin
    end;

    [IntegrationEvent(false, false)]
    local procedure OnValidateVariantCodeBeforeCheckBlocked(var PurchaseLine: Record "Purchase Line"; var IsHandled: Boolean)
    begin
    end;
}
