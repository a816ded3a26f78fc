namespace Microsoft.Inventory.Item;

using Microsoft.Assembly.Setup;
using Microsoft.Finance.GeneralLedger.Setup;
using Microsoft.Finance.VAT.Setup;
using Microsoft.Foundation.NoSeries;
using Microsoft.Inventory.Ledger;
using Microsoft.Inventory.Location;
using Microsoft.Inventory.Setup;
using Microsoft.Inventory.Tracking;
using Microsoft.Inventory.Transfer;
using Microsoft.Purchases.Document;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Document;

table 27 Item
{
    DataCaptionFields = "No.", Description;
    LookupPageId = "Item List";

    fields
    {
        field(1; "No."; Code[20]) { }
        field(2; "No. 2"; Code[20]) { }
        field(3; Description; Text[100])
        {
            trigger OnValidate()
            begin
                if ("Search Description" = '') or ("Search Description" = UpperCase(xRec.Description)) then
                    "Search Description" := Description;
            end;
        }
        field(4; "Search Description"; Code[100]) { }
        field(5; "Description 2"; Text[50]) { }
        field(8; "Base Unit of Measure"; Code[10])
        {
            trigger OnValidate()
            var
                ItemUnitOfMeasure: Record "Item Unit of Measure";
            begin
                if ("Base Unit of Measure" <> '') and not ItemUnitOfMeasure.Get("No.", "Base Unit of Measure") then begin
                    ItemUnitOfMeasure.Init();
                    ItemUnitOfMeasure."Item No." := "No.";
                    ItemUnitOfMeasure.Validate(Code, "Base Unit of Measure");
                    ItemUnitOfMeasure.Insert();
                end;
                "Sales Unit of Measure" := "Base Unit of Measure";
                "Purch. Unit of Measure" := "Base Unit of Measure";
            end;
        }
        field(10; Type; Enum "Item Type")
        {
            trigger OnValidate()
            begin
                if not IsInventoriableType() then
                    "Inventory Posting Group" := '';
            end;
        }
        field(11; "Inventory Posting Group"; Code[20]) { TableRelation = "Inventory Posting Group"; }
        field(12; "Shelf No."; Code[10]) { }
        field(14; "Item Disc. Group"; Code[20]) { TableRelation = "Item Discount Group"; }
        field(15; "Allow Invoice Disc."; Boolean) { InitValue = true; }
        field(18; "Unit Price"; Decimal)
        {
            MinValue = 0;

            trigger OnValidate()
            begin
                "Profit %" := 0;
                if "Unit Price" <> 0 then
                    "Profit %" := Round(100 * (1 - "Unit Cost" / "Unit Price"), 0.00001);
            end;
        }
        field(20; "Profit %"; Decimal) { DecimalPlaces = 0 : 5; }
        field(21; "Costing Method"; Enum "Costing Method") { }
        field(22; "Unit Cost"; Decimal) { MinValue = 0; }
        field(24; "Standard Cost"; Decimal) { MinValue = 0; }
        field(25; "Last Direct Cost"; Decimal) { MinValue = 0; }
        field(31; "Vendor No."; Code[20]) { TableRelation = Vendor; }
        field(32; "Vendor Item No."; Text[50]) { }
        field(33; "Lead Time Calculation"; DateFormula) { }
        field(34; "Reorder Point"; Decimal) { DecimalPlaces = 0 : 5; }
        field(35; "Maximum Inventory"; Decimal) { DecimalPlaces = 0 : 5; }
        field(36; "Reorder Quantity"; Decimal) { DecimalPlaces = 0 : 5; }
        field(41; "Gross Weight"; Decimal)
        {
            MinValue = 0;
            DecimalPlaces = 0 : 5;
        }
        field(42; "Net Weight"; Decimal)
        {
            MinValue = 0;
            DecimalPlaces = 0 : 5;
        }
        field(54; Blocked; Boolean)
        {
            trigger OnValidate()
            begin
                if not Blocked then
                    "Block Reason" := '';
            end;
        }
        field(56; "Block Reason"; Text[250]) { }
        field(61; "Last DateTime Modified"; DateTime) { Editable = false; }
        field(62; "Last Date Modified"; Date) { Editable = false; }
        field(64; "Date Filter"; Date) { FieldClass = FlowFilter; }
        field(65; "Global Dimension 1 Filter"; Code[20]) { FieldClass = FlowFilter; }
        field(66; "Global Dimension 2 Filter"; Code[20]) { FieldClass = FlowFilter; }
        field(67; "Location Filter"; Code[10]) { FieldClass = FlowFilter; }
        field(68; Inventory; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Item Ledger Entry".Quantity where(
                "Item No." = field("No."),
                "Global Dimension 1 Code" = field("Global Dimension 1 Filter"),
                "Global Dimension 2 Code" = field("Global Dimension 2 Filter"),
                "Location Code" = field("Location Filter"),
                "Drop Shipment" = field("Drop Shipment Filter"),
                "Variant Code" = field("Variant Filter"),
                "Lot No." = field("Lot No. Filter"),
                "Serial No." = field("Serial No. Filter"),
                "Unit of Measure Code" = field("Unit of Measure Filter"),
                "Package No." = field("Package No. Filter")));
            DecimalPlaces = 0 : 5;
            Editable = false;
        }
        field(70; "Net Change"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Item Ledger Entry".Quantity where(
                "Item No." = field("No."),
                "Global Dimension 1 Code" = field("Global Dimension 1 Filter"),
                "Global Dimension 2 Code" = field("Global Dimension 2 Filter"),
                "Location Code" = field("Location Filter"),
                "Drop Shipment" = field("Drop Shipment Filter"),
                "Posting Date" = field("Date Filter"),
                "Variant Code" = field("Variant Filter"),
                "Lot No." = field("Lot No. Filter"),
                "Serial No." = field("Serial No. Filter"),
                "Unit of Measure Code" = field("Unit of Measure Filter"),
                "Package No." = field("Package No. Filter")));
            DecimalPlaces = 0 : 5;
            Editable = false;
        }
        field(71; "Purchases (Qty.)"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Item Ledger Entry"."Invoiced Quantity" where(
                "Entry Type" = const(Purchase),
                "Item No." = field("No."),
                "Global Dimension 1 Code" = field("Global Dimension 1 Filter"),
                "Global Dimension 2 Code" = field("Global Dimension 2 Filter"),
                "Location Code" = field("Location Filter"),
                "Drop Shipment" = field("Drop Shipment Filter"),
                "Variant Code" = field("Variant Filter"),
                "Posting Date" = field("Date Filter"),
                "Lot No." = field("Lot No. Filter"),
                "Serial No." = field("Serial No. Filter"),
                "Package No." = field("Package No. Filter")));
            DecimalPlaces = 0 : 5;
            Editable = false;
        }
        field(72; "Sales (Qty.)"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = -sum("Value Entry"."Invoiced Quantity" where(
                "Item Ledger Entry Type" = const(Sale),
                "Item No." = field("No."),
                "Global Dimension 1 Code" = field("Global Dimension 1 Filter"),
                "Global Dimension 2 Code" = field("Global Dimension 2 Filter"),
                "Location Code" = field("Location Filter"),
                "Drop Shipment" = field("Drop Shipment Filter"),
                "Variant Code" = field("Variant Filter"),
                "Posting Date" = field("Date Filter")));
            DecimalPlaces = 0 : 5;
            Editable = false;
        }
        field(77; "Purchases (LCY)"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Value Entry"."Purchase Amount (Actual)" where(
                "Item Ledger Entry Type" = const(Purchase),
                "Item No." = field("No."),
                "Global Dimension 1 Code" = field("Global Dimension 1 Filter"),
                "Global Dimension 2 Code" = field("Global Dimension 2 Filter"),
                "Location Code" = field("Location Filter"),
                "Drop Shipment" = field("Drop Shipment Filter"),
                "Variant Code" = field("Variant Filter"),
                "Posting Date" = field("Date Filter")));
            Editable = false;
        }
        field(78; "Sales (LCY)"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Value Entry"."Sales Amount (Actual)" where(
                "Item Ledger Entry Type" = const(Sale),
                "Item No." = field("No."),
                "Global Dimension 1 Code" = field("Global Dimension 1 Filter"),
                "Global Dimension 2 Code" = field("Global Dimension 2 Filter"),
                "Location Code" = field("Location Filter"),
                "Drop Shipment" = field("Drop Shipment Filter"),
                "Variant Code" = field("Variant Filter"),
                "Posting Date" = field("Date Filter")));
            Editable = false;
        }
        field(83; "COGS (LCY)"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = -sum("Value Entry"."Cost Amount (Actual)" where(
                "Item Ledger Entry Type" = const(Sale),
                "Item No." = field("No."),
                "Global Dimension 1 Code" = field("Global Dimension 1 Filter"),
                "Global Dimension 2 Code" = field("Global Dimension 2 Filter"),
                "Location Code" = field("Location Filter"),
                "Drop Shipment" = field("Drop Shipment Filter"),
                "Variant Code" = field("Variant Filter"),
                "Posting Date" = field("Date Filter")));
            Editable = false;
        }
        field(84; "Qty. on Purch. Order"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Purchase Line"."Outstanding Qty. (Base)" where(
                "Document Type" = const(Order),
                Type = const(Item),
                "No." = field("No."),
                "Shortcut Dimension 1 Code" = field("Global Dimension 1 Filter"),
                "Shortcut Dimension 2 Code" = field("Global Dimension 2 Filter"),
                "Location Code" = field("Location Filter"),
                "Drop Shipment" = field("Drop Shipment Filter"),
                "Variant Code" = field("Variant Filter"),
                "Expected Receipt Date" = field("Date Filter"),
                "Unit of Measure Code" = field("Unit of Measure Filter")));
            DecimalPlaces = 0 : 5;
            Editable = false;
        }
        field(85; "Qty. on Sales Order"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Sales Line"."Outstanding Qty. (Base)" where(
                "Document Type" = const(Order),
                Type = const(Item),
                "No." = field("No."),
                "Shortcut Dimension 1 Code" = field("Global Dimension 1 Filter"),
                "Shortcut Dimension 2 Code" = field("Global Dimension 2 Filter"),
                "Location Code" = field("Location Filter"),
                "Drop Shipment" = field("Drop Shipment Filter"),
                "Variant Code" = field("Variant Filter"),
                "Shipment Date" = field("Date Filter"),
                "Unit of Measure Code" = field("Unit of Measure Filter")));
            DecimalPlaces = 0 : 5;
            Editable = false;
        }
        field(87; "Price Includes VAT"; Boolean) { }
        field(89; "Drop Shipment Filter"; Boolean) { FieldClass = FlowFilter; }
        field(91; "Gen. Prod. Posting Group"; Code[20])
        {
            TableRelation = "Gen. Product Posting Group";

            trigger OnValidate()
            var
                GenProductPostingGroup: Record "Gen. Product Posting Group";
            begin
                if GenProductPostingGroup.Get("Gen. Prod. Posting Group") then
                    if GenProductPostingGroup."Auto Insert Default" and ("Gen. Prod. Posting Group" <> xRec."Gen. Prod. Posting Group") then
                        Validate("VAT Prod. Posting Group", GenProductPostingGroup."Def. VAT Prod. Posting Group");
            end;
        }
        field(96; "Automatic Ext. Texts"; Boolean) { }
        field(97; "No. Series"; Code[20])
        {
            Editable = false;
            TableRelation = "No. Series";
        }
        field(99; "VAT Prod. Posting Group"; Code[20]) { TableRelation = "VAT Product Posting Group"; }
        field(100; Reserve; Enum "Reserve Method") { InitValue = Optional; }
        field(101; "Reserved Qty. on Inventory"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Reservation Entry"."Quantity (Base)" where(
                "Item No." = field("No."),
                "Source Type" = const(32),
                "Source Subtype" = const("0"),
                "Reservation Status" = const(Reservation),
                "Serial No." = field("Serial No. Filter"),
                "Lot No." = field("Lot No. Filter"),
                "Location Code" = field("Location Filter"),
                "Variant Code" = field("Variant Filter"),
                "Package No." = field("Package No. Filter")));
            DecimalPlaces = 0 : 5;
            Editable = false;
        }
        field(102; "Reserved Qty. on Purch. Orders"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Reservation Entry"."Quantity (Base)" where(
                "Item No." = field("No."),
                "Source Type" = const(39),
                "Source Subtype" = const("1"),
                "Reservation Status" = const(Reservation),
                "Location Code" = field("Location Filter"),
                "Variant Code" = field("Variant Filter"),
                "Expected Receipt Date" = field("Date Filter")));
            DecimalPlaces = 0 : 5;
            Editable = false;
        }
        field(103; "Reserved Qty. on Sales Orders"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = -sum("Reservation Entry"."Quantity (Base)" where(
                "Item No." = field("No."),
                "Source Type" = const(37),
                "Source Subtype" = const("1"),
                "Reservation Status" = const(Reservation),
                "Location Code" = field("Location Filter"),
                "Variant Code" = field("Variant Filter"),
                "Shipment Date" = field("Date Filter")));
            DecimalPlaces = 0 : 5;
            Editable = false;
        }
        field(105; "Global Dimension 1 Code"; Code[20]) { }
        field(106; "Global Dimension 2 Code"; Code[20]) { }
        field(107; "Res. Qty. on Outbound Transfer"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = -sum("Reservation Entry"."Quantity (Base)" where(
                "Item No." = field("No."),
                "Source Type" = const(5741),
                "Source Subtype" = const("0"),
                "Reservation Status" = const(Reservation),
                "Location Code" = field("Location Filter"),
                "Variant Code" = field("Variant Filter"),
                "Shipment Date" = field("Date Filter")));
            DecimalPlaces = 0 : 5;
            Editable = false;
        }
        field(121; "Prevent Negative Inventory"; Option) { OptionMembers = Default, No, Yes; }
        field(122; "Variant Mandatory if Exists"; Option) { OptionMembers = Default, No, Yes; }
        field(910; "Assembly Policy"; Enum "Assembly Policy") { }
        field(1217; GTIN; Code[14]) { }
        field(5413; "Safety Stock Quantity"; Decimal)
        {
            MinValue = 0;
            DecimalPlaces = 0 : 5;
        }
        field(5419; "Replenishment System"; Enum "Replenishment System") { }
        field(5424; "Variant Filter"; Code[10]) { FieldClass = FlowFilter; }
        field(5425; "Sales Unit of Measure"; Code[10])
        {
            TableRelation = "Item Unit of Measure".Code where("Item No." = field("No."));
        }
        field(5426; "Purch. Unit of Measure"; Code[10])
        {
            TableRelation = "Item Unit of Measure".Code where("Item No." = field("No."));
        }
        field(5427; "Unit of Measure Filter"; Code[10]) { FieldClass = FlowFilter; }
        field(5440; "Reordering Policy"; Enum "Reordering Policy") { }
        field(5700; "Stockkeeping Unit Exists"; Boolean)
        {
            FieldClass = FlowField;
            CalcFormula = exist("Stockkeeping Unit" where("Item No." = field("No.")));
            Editable = false;
        }
        field(5702; "Item Category Code"; Code[20]) { TableRelation = "Item Category"; }
        field(5707; "Qty. in Transit"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Transfer Line"."Qty. in Transit (Base)" where(
                "Derived From Line No." = const(0),
                "Item No." = field("No."),
                "Transfer-to Code" = field("Location Filter"),
                "Variant Code" = field("Variant Filter"),
                "Shortcut Dimension 1 Code" = field("Global Dimension 1 Filter"),
                "Shortcut Dimension 2 Code" = field("Global Dimension 2 Filter"),
                "Receipt Date" = field("Date Filter"),
                "Unit of Measure Code" = field("Unit of Measure Filter")));
            DecimalPlaces = 0 : 5;
            Editable = false;
        }
        field(5708; "Trans. Ord. Receipt (Qty.)"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Transfer Line"."Outstanding Qty. (Base)" where(
                "Derived From Line No." = const(0),
                "Item No." = field("No."),
                "Transfer-to Code" = field("Location Filter"),
                "Variant Code" = field("Variant Filter"),
                "Shortcut Dimension 1 Code" = field("Global Dimension 1 Filter"),
                "Shortcut Dimension 2 Code" = field("Global Dimension 2 Filter"),
                "Receipt Date" = field("Date Filter"),
                "Unit of Measure Code" = field("Unit of Measure Filter")));
            DecimalPlaces = 0 : 5;
            Editable = false;
        }
        field(5709; "Trans. Ord. Shipment (Qty.)"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Transfer Line"."Outstanding Qty. (Base)" where(
                "Derived From Line No." = const(0),
                "Item No." = field("No."),
                "Transfer-from Code" = field("Location Filter"),
                "Variant Code" = field("Variant Filter"),
                "Shortcut Dimension 1 Code" = field("Global Dimension 1 Filter"),
                "Shortcut Dimension 2 Code" = field("Global Dimension 2 Filter"),
                "Shipment Date" = field("Date Filter"),
                "Unit of Measure Code" = field("Unit of Measure Filter")));
            DecimalPlaces = 0 : 5;
            Editable = false;
        }
        field(5900; "Service Item Group"; Code[10]) { }
        field(6500; "Item Tracking Code"; Code[10]) { }
        field(6503; "Lot No. Filter"; Code[50]) { FieldClass = FlowFilter; }
        field(6504; "Serial No. Filter"; Code[50]) { FieldClass = FlowFilter; }
        field(6515; "Package No. Filter"; Code[50]) { FieldClass = FlowFilter; }
        field(6650; "Qty. on Purch. Return"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Purchase Line"."Outstanding Qty. (Base)" where(
                "Document Type" = const("Return Order"),
                Type = const(Item),
                "No." = field("No."),
                "Shortcut Dimension 1 Code" = field("Global Dimension 1 Filter"),
                "Shortcut Dimension 2 Code" = field("Global Dimension 2 Filter"),
                "Location Code" = field("Location Filter"),
                "Drop Shipment" = field("Drop Shipment Filter"),
                "Variant Code" = field("Variant Filter"),
                "Expected Receipt Date" = field("Date Filter"),
                "Unit of Measure Code" = field("Unit of Measure Filter")));
            DecimalPlaces = 0 : 5;
            Editable = false;
        }
        field(6660; "Qty. on Sales Return"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Sales Line"."Outstanding Qty. (Base)" where(
                "Document Type" = const("Return Order"),
                Type = const(Item),
                "No." = field("No."),
                "Shortcut Dimension 1 Code" = field("Global Dimension 1 Filter"),
                "Shortcut Dimension 2 Code" = field("Global Dimension 2 Filter"),
                "Location Code" = field("Location Filter"),
                "Drop Shipment" = field("Drop Shipment Filter"),
                "Variant Code" = field("Variant Filter"),
                "Shipment Date" = field("Date Filter"),
                "Unit of Measure Code" = field("Unit of Measure Filter")));
            DecimalPlaces = 0 : 5;
            Editable = false;
        }
        field(8003; "Sales Blocked"; Boolean) { }
        field(8004; "Purchasing Blocked"; Boolean) { }
        field(99008500; "Common Item No."; Code[20]) { }
    }

    keys
    {
        key(Key1; "No.") { Clustered = true; }
        key(Key2; "Search Description") { }
        key(Key14; Description) { }
    }

    trigger OnInsert()
    var
        InventorySetup: Record "Inventory Setup";
        NoSeries: Codeunit "No. Series";
    begin
        if "No." = '' then begin
            InventorySetup.Get();
            InventorySetup.TestField("Item Nos.");
            "No. Series" := InventorySetup."Item Nos.";
            "No." := NoSeries.GetNextNo("No. Series");
        end;
        Stamp();
    end;

    trigger OnModify()
    begin
        Stamp();
    end;

    procedure IsInventoriableType(): Boolean
    begin
        exit(Type = Type::Inventory);
    end;

    procedure IsNonInventoriableType(): Boolean
    begin
        exit(not IsInventoriableType());
    end;

    procedure IsServiceType(): Boolean
    begin
        exit(Type = Type::Service);
    end;

    procedure PreventNegativeInventory(): Boolean
    var
        InventorySetup: Record "Inventory Setup";
    begin
        if "Prevent Negative Inventory" <> "Prevent Negative Inventory"::Default then
            exit("Prevent Negative Inventory" = "Prevent Negative Inventory"::Yes);
        InventorySetup.Get();
        exit(InventorySetup."Prevent Negative Inventory");
    end;

    procedure IsVariantMandatory(): Boolean
    var
        ItemVariant: Record "Item Variant";
        InventorySetup: Record "Inventory Setup";
    begin
        ItemVariant.SetRange("Item No.", "No.");
        if ItemVariant.IsEmpty() then
            exit(false);
        if "Variant Mandatory if Exists" <> "Variant Mandatory if Exists"::Default then
            exit("Variant Mandatory if Exists" = "Variant Mandatory if Exists"::Yes);
        InventorySetup.Get();
        exit(InventorySetup."Variant Mandatory if Exists");
    end;

    /// The exact number, else the first that starts with the text, else the first item that mentions it.
    procedure GetFirstItemNoFromLookup(ItemText: Text): Code[20]
    var
        Item: Record Item;
    begin
        if ItemText = '' then
            exit('');
        if StrLen(ItemText) <= MaxStrLen("No.") then
            if Item.Get(ItemText) then
                exit(Item."No.");
        Item.SetFilter("No.", ItemText + '*');
        if Item.FindFirst() then
            exit(Item."No.");
        Item.Reset();
        if Item.FindSet() then
            repeat
                if StrPos(UpperCase(Item."No." + '|' + Item."No. 2" + '|' + Item.Description + '|' + Item.GTIN + '|' + Item."Vendor Item No."), UpperCase(ItemText)) > 0 then
                    exit(Item."No.");
            until Item.Next() = 0;
        Error('No item matches %1.', ItemText);
    end;

    local procedure Stamp()
    begin
        "Last Date Modified" := Today();
        "Last DateTime Modified" := CurrentDateTime();
    end;
}
