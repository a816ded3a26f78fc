namespace BCWebMCP.Test;

using Microsoft.Assembly.Setup;
using Microsoft.CRM.BusinessRelation;
using Microsoft.CRM.Contact;
using Microsoft.CRM.Duplicates;
using Microsoft.CRM.Setup;
using Microsoft.CRM.Team;
using Microsoft.Finance.Dimension;
using Microsoft.Foundation.NoSeries;
using Microsoft.Inventory.BOM;
using Microsoft.Inventory.Item;
using Microsoft.Inventory.Ledger;
using Microsoft.Inventory.Location;
using Microsoft.Inventory.Tracking;
using Microsoft.Manufacturing.Document;
using Microsoft.Projects.Project.Job;
using Microsoft.Projects.Project.Planning;
using Microsoft.Purchases.Document;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;
using Microsoft.Warehouse.Activity;
using Microsoft.Warehouse.Structure;

/// <summary>Puts records in the states in which Business Central treats code and typing differently.</summary>
codeunit 77357 "WMCP Test Scenes"
{
    Access = Internal;
    Permissions = tabledata "Item Ledger Entry" = ri;

    var
        Masters: Codeunit "WMCP Test Masters";
        Setup: Codeunit "WMCP Test Setup";

    /// <summary>A document with one line: two of a new item at 100, on the work date.</summary>
    procedure CreateSale(var SalesHeader: Record "Sales Header"; var SalesLine: Record "Sales Line"; DocumentType: Enum "Sales Document Type")
    var
        Customer: Record Customer;
        Item: Record Item;
        Sales: Codeunit "WMCP Test Sales";
    begin
        Masters.CreateCustomer(Customer);
        Masters.CreateItem(Item);
        Sales.CreateHeader(SalesHeader, DocumentType, Customer."No.", 0);
        Sales.AddItem(SalesHeader, SalesLine, Item."No.", 2);
    end;

    /// <summary>A document with one line: two of a new item at 60, on the work date.</summary>
    procedure CreatePurchase(var PurchaseHeader: Record "Purchase Header"; var PurchaseLine: Record "Purchase Line"; DocumentType: Enum "Purchase Document Type")
    var
        Item: Record Item;
        Vendor: Record Vendor;
        Purchases: Codeunit "WMCP Test Purchases";
    begin
        Masters.CreateVendor(Vendor);
        Masters.CreateItem(Item);
        Purchases.CreateHeader(PurchaseHeader, DocumentType, Vendor."No.", 0);
        Purchases.AddItem(PurchaseHeader, PurchaseLine, Item."No.", 2);
    end;

    /// <summary>Reserves the whole line against line 10000 of a purchase or production order that is due on the work date.</summary>
    procedure Reserve(SalesLine: Record "Sales Line"; SupplyTable: Integer; SupplyType: Integer; SupplyNo: Code[20])
    var
        ReservationEntry: Record "Reservation Entry";
    begin
        ReservationEntry.Init();
        ReservationEntry."Reservation Status" := ReservationEntry."Reservation Status"::Reservation;
        ReservationEntry."Item No." := SalesLine."No.";
        ReservationEntry."Shipment Date" := SalesLine."Shipment Date";
        ReservationEntry."Expected Receipt Date" := WorkDate();
        ReservationEntry."Source Type" := Database::"Sales Line";
        ReservationEntry."Source Subtype" := SalesLine."Document Type".AsInteger();
        ReservationEntry."Source ID" := SalesLine."Document No.";
        ReservationEntry."Source Ref. No." := SalesLine."Line No.";
        ReservationEntry.Quantity := -SalesLine.Quantity;
        ReservationEntry."Quantity (Base)" := -SalesLine.Quantity;
        ReservationEntry.Insert(false);

        ReservationEntry.Positive := true;
        ReservationEntry."Source Type" := SupplyTable;
        ReservationEntry."Source Subtype" := SupplyType;
        ReservationEntry."Source ID" := SupplyNo;
        if SupplyTable = Database::"Prod. Order Line" then begin
            ReservationEntry."Source Ref. No." := 0;
            ReservationEntry."Source Prod. Order Line" := 10000;
        end;
        ReservationEntry.Quantity := SalesLine.Quantity;
        ReservationEntry."Quantity (Base)" := SalesLine.Quantity;
        ReservationEntry.Insert(false);
    end;

    procedure LinkToProject(var SalesLine: Record "Sales Line")
    var
        JobPlanningLine: Record "Job Planning Line";
        JobTask: Record "Job Task";
    begin
        JobTask."Job No." := SalesLine."No.";
        JobTask."Job Task No." := '1';
        JobTask.Insert(false);
        JobPlanningLine."Job No." := JobTask."Job No.";
        JobPlanningLine."Job Task No." := JobTask."Job Task No.";
        JobPlanningLine."Line No." := 10000;
        JobPlanningLine."Job Contract Entry No." := 2000000000 + JobPlanningLine.Count();
        JobPlanningLine.Insert(false);
        SalesLine."Job Contract Entry No." := JobPlanningLine."Job Contract Entry No.";
        SalesLine.Modify(false);
    end;

    procedure CreateDirectedLocation(): Code[10]
    var
        Location: Record Location;
    begin
        Location.Get(Setup.CreateLocation(false));
        Location."Directed Put-away and Pick" := true;
        Location."Require Receive" := true;
        Location."Require Shipment" := true;
        Location.Modify(false);
        exit(Location.Code);
    end;

    /// <summary>The one bin of a new location. It bears a weight of 3.</summary>
    procedure CreateBin(var Bin: Record Bin; IsDedicated: Boolean)
    var
        Location: Record Location;
    begin
        Location.Get(Setup.CreateLocation(false));
        Location."Bin Mandatory" := true;
        Location."Bin Capacity Policy" := Location."Bin Capacity Policy"::"Allow More Than Max. Capacity";
        Location.Modify(false);
        Bin.Init();
        Bin."Location Code" := Location.Code;
        Bin.Code := 'B1';
        Bin.Dedicated := IsDedicated;
        Bin."Maximum Weight" := 3;
        Bin.Insert(false);
    end;

    /// <summary>Puts line 10000 of a document on an inventory pick or put-away.</summary>
    procedure StartWarehouseWork(LineTable: Integer; DocumentType: Integer; DocumentNo: Code[20])
    var
        WarehouseActivityLine: Record "Warehouse Activity Line";
    begin
        WarehouseActivityLine."Activity Type" := WarehouseActivityLine."Activity Type"::"Invt. Pick";
        WarehouseActivityLine."No." := Setup.NewCode();
        WarehouseActivityLine."Line No." := 10000;
        WarehouseActivityLine."Source Type" := LineTable;
        WarehouseActivityLine."Source Subtype" := DocumentType;
        WarehouseActivityLine."Source No." := DocumentNo;
        WarehouseActivityLine."Source Line No." := 10000;
        WarehouseActivityLine.Insert(false);
    end;

    /// <summary>An entry of a sale, or with a positive quantity of a purchase. Unreturned has the same sign.</summary>
    procedure CreateItemEntry(ItemNo: Code[20]; Quantity: Decimal; Unreturned: Decimal): Integer
    var
        ItemLedgerEntry: Record "Item Ledger Entry";
        LastNo: Integer;
    begin
        LastNo := 0;
        if ItemLedgerEntry.FindLast() then
            LastNo := ItemLedgerEntry."Entry No.";
        ItemLedgerEntry.Init();
        ItemLedgerEntry."Entry No." := LastNo + 1;
        ItemLedgerEntry."Item No." := ItemNo;
        ItemLedgerEntry."Document No." := 'POSTED-1';
        ItemLedgerEntry.Quantity := Quantity;
        ItemLedgerEntry.Positive := Quantity > 0;
        if ItemLedgerEntry.Positive then
            ItemLedgerEntry."Remaining Quantity" := Unreturned
        else
            ItemLedgerEntry."Shipped Qty. Not Returned" := Unreturned;
        ItemLedgerEntry.Insert(false);
        exit(ItemLedgerEntry."Entry No.");
    end;

    /// <summary>An item that is assembled to order from one that is out of stock.</summary>
    procedure CreateKit(var Item: Record Item)
    var
        AssemblySetup: Record "Assembly Setup";
        BOMComponent: Record "BOM Component";
        ComponentItem: Record Item;
    begin
        Masters.CreateItem(ComponentItem);
        Masters.CreateItem(Item);
        Item."Replenishment System" := Item."Replenishment System"::Assembly;
        Item."Assembly Policy" := Item."Assembly Policy"::"Assemble-to-Order";
        Item.Modify(false);
        BOMComponent."Parent Item No." := Item."No.";
        BOMComponent."Line No." := 10000;
        BOMComponent.Type := BOMComponent.Type::Item;
        BOMComponent."No." := ComponentItem."No.";
        BOMComponent."Unit of Measure Code" := 'PCS';
        BOMComponent."Quantity per" := 1;
        BOMComponent.Insert(false);
        if not AssemblySetup.Get() then
            AssemblySetup.Insert(false);
        AssemblySetup."Assembly Order Nos." := CreateSequence();
        AssemblySetup."Assembly Quote Nos." := CreateSequence();
        AssemblySetup."Posted Assembly Order Nos." := CreateSequence();
        AssemblySetup."Stockout Warning" := true;
        AssemblySetup.Modify(false);
    end;

    /// <summary>A company contact that Business Central takes for a duplicate. New contacts are numbered from a sequence.</summary>
    procedure CreateContact(var Contact: Record Contact)
    var
        ContactDuplicate: Record "Contact Duplicate";
        MarketingSetup: Record "Marketing Setup";
    begin
        if not MarketingSetup.Get() then
            MarketingSetup.Insert(false);
        MarketingSetup."Contact Nos." := CreateSequence();
        MarketingSetup."Autosearch for Duplicates" := true;
        MarketingSetup."Maintain Dupl. Search Strings" := false;
        MarketingSetup.Modify(false);
        Clear(Contact);
        Contact."No." := Setup.NewCode();
        Contact."Company No." := Contact."No.";
        Contact.Name := 'Alder Joinery';
        Contact.Insert(false);
        ContactDuplicate."Contact No." := Contact."No.";
        ContactDuplicate."Duplicate Contact No." := Setup.NewCode();
        ContactDuplicate.Insert(false);
    end;

    procedure Link(Contact: Record Contact; LinkToTable: Enum "Contact Business Relation Link To Table"; No: Code[20])
    var
        ContactBusinessRelation: Record "Contact Business Relation";
        MarketingSetup: Record "Marketing Setup";
    begin
        // The marketing setup may have given it a contact of its own.
        if ContactBusinessRelation.FindByRelation(LinkToTable, No) then
            ContactBusinessRelation.Delete(false);
        ContactBusinessRelation."Contact No." := Contact."No.";
        ContactBusinessRelation."Business Relation Code" := Setup.NewCode();
        ContactBusinessRelation."Link to Table" := LinkToTable;
        ContactBusinessRelation."No." := No;
        ContactBusinessRelation.Insert(false);
        MarketingSetup.Get();
        if MarketingSetup."Bus. Rel. Code for Customers" = '' then
            MarketingSetup."Bus. Rel. Code for Customers" := 'CUST';
        if MarketingSetup."Bus. Rel. Code for Vendors" = '' then
            MarketingSetup."Bus. Rel. Code for Vendors" := 'VEND';
        MarketingSetup.Modify(false);
    end;

    /// <summary>A dimension with the values A and B.</summary>
    procedure CreateDimension(): Code[20]
    var
        Dimension: Record Dimension;
    begin
        Dimension.Code := Setup.NewCode();
        Dimension.Insert(false);
        AddValue(Dimension.Code, 'A');
        AddValue(Dimension.Code, 'B');
        exit(Dimension.Code);
    end;

    procedure SetDefault(TableId: Integer; No: Code[20]; DimensionCode: Code[20]; ValueCode: Code[20])
    var
        DefaultDimension: Record "Default Dimension";
    begin
        DefaultDimension."Table ID" := TableId;
        DefaultDimension."No." := No;
        DefaultDimension."Dimension Code" := DimensionCode;
        DefaultDimension."Dimension Value Code" := ValueCode;
        DefaultDimension.Insert(false);
    end;

    procedure DimensionSetOf(DimensionCode: Code[20]; ValueCode: Code[20]): Integer
    var
        DimensionValue: Record "Dimension Value";
        TempDimensionSetEntry: Record "Dimension Set Entry" temporary;
        DimensionManagement: Codeunit DimensionManagement;
    begin
        DimensionValue.Get(DimensionCode, ValueCode);
        TempDimensionSetEntry."Dimension Code" := DimensionCode;
        TempDimensionSetEntry."Dimension Value Code" := ValueCode;
        TempDimensionSetEntry."Dimension Value ID" := DimensionValue."Dimension Value ID";
        TempDimensionSetEntry.Insert(false);
        exit(DimensionManagement.GetDimensionSetID(TempDimensionSetEntry));
    end;

    procedure CreateSalesperson(): Code[20]
    var
        SalespersonPurchaser: Record "Salesperson/Purchaser";
    begin
        SalespersonPurchaser.Code := Setup.NewCode();
        SalespersonPurchaser.Insert(false);
        exit(SalespersonPurchaser.Code);
    end;

    local procedure AddValue(DimensionCode: Code[20]; ValueCode: Code[20])
    var
        DimensionValue: Record "Dimension Value";
    begin
        DimensionValue."Dimension Code" := DimensionCode;
        DimensionValue.Code := ValueCode;
        DimensionValue.Insert(false);
    end;

    // A sequence is not rolled back, so a write's two runs get different numbers.
    local procedure CreateSequence(): Code[20]
    var
        NoSeries: Record "No. Series";
        NoSeriesLine: Record "No. Series Line";
    begin
        NoSeries.Code := Setup.NewCode();
        NoSeries."Default Nos." := true;
        NoSeries.Insert(false);
        NoSeriesLine.Init();
        NoSeriesLine."Series Code" := NoSeries.Code;
        NoSeriesLine."Line No." := 10000;
        NoSeriesLine."Starting No." := CopyStr(NoSeries.Code + '-0001', 1, MaxStrLen(NoSeriesLine."Starting No."));
        NoSeriesLine.Insert(false);
        NoSeriesLine.Validate(Implementation, NoSeriesLine.Implementation::Sequence);
        NoSeriesLine.Modify(false);
        exit(NoSeries.Code);
    end;
}
