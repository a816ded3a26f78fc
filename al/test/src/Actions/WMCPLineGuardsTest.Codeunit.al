namespace BCWebMCP.Test;

using Microsoft.Inventory.Item;
using Microsoft.Inventory.Location;
using Microsoft.Purchases.Document;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;
using Microsoft.Service.Item;
using Microsoft.Warehouse.Setup;
using Microsoft.Warehouse.Structure;

/// <summary>What Business Central refuses on a line only when it is typed.</summary>
codeunit 77358 "WMCP Line Guards Test"
{
    Subtype = Test;
    TestPermissions = Disabled;

    var
        PurchaseHeader: Record "Purchase Header";
        PurchaseLine: Record "Purchase Line";
        SalesHeader: Record "Sales Header";
        SalesLine: Record "Sales Line";
        Days: Codeunit "WMCP Test Days";
        Edits: Codeunit "WMCP Test Edits";
        Journals: Codeunit "WMCP Test Journals";
        Masters: Codeunit "WMCP Test Masters";
        Sales: Codeunit "WMCP Test Sales";
        Scenes: Codeunit "WMCP Test Scenes";
        Setup: Codeunit "WMCP Test Setup";

    [Test]
    [HandlerFunctions('SayYes')]
    procedure DateThatWouldCancelAReservationIsRefused()
    var
        Customer: Record Customer;
    begin
        StartPurchase("Purchase Document Type"::Order);
        Masters.CreateCustomer(Customer);
        Sales.CreateHeader(SalesHeader, "Sales Document Type"::Order, Customer."No.", 5);
        Sales.AddItem(SalesHeader, SalesLine, PurchaseLine."No.", 2);
        Scenes.Reserve(SalesLine, Database::"Purchase Line", PurchaseLine."Document Type".AsInteger(), PurchaseLine."Document No.");
        Edits.ChangeFirstLine('"expectedReceiptDate":"' + Days.Iso(6) + '"');
        Edits.ExpectRefused('reservations');
        Edits.Update('Expected Receipt Date', Days.Iso(6));
        Edits.ExpectRefused('reservations');
        Edits.Update('Order Date', Days.Iso(6));
        Edits.ExpectRefused('reservations');
        Edits.Open(Page::"Sales Order", SalesHeader);
        Edits.ChangeFirstLine('"shipmentDate":"' + Days.Iso(-1) + '"');
        Edits.ExpectRefused('reservations');
        Edits.Update('Shipment Date', Days.Iso(-1));
        Edits.ExpectRefused('reservations');
        Edits.Update('Shipment Date', Days.Iso(1));
        Edits.ExpectNotShown('Reserved Quantity');
        SalesLine.CalcFields("Reserved Quantity");
        SalesLine.TestField("Reserved Quantity", 2);
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure ReservationThatShrinksOrGoesIsShown()
    begin
        StartSale("Sales Document Type"::Order);
        Journals.AddStock(SalesLine."No.", '', '', 0, 5);
        SalesLine.AutoReserve(false);
        Edits.ChangeFirstLine('"quantity":1');
        Edits.ExpectShown('Reserved Quantity: 2 → 1');
        Edits.DeleteFirstLine();
        Edits.ExpectShown('Reserved Quantity: 1');
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure ProjectLineTakesOnlyADescription()
    begin
        StartSale("Sales Document Type"::Invoice);
        Scenes.LinkToProject(SalesLine);
        Edits.ChangeFirstLine('"unitPrice":1');
        Edits.ExpectRefused(SalesLine."No.");
        Edits.ChangeFirstLine('"quantity":3');
        Edits.ExpectRefused(SalesLine."No.");
        Edits.ChangeFirstLine('"lineDiscountPercent":5');
        Edits.ExpectRefused(SalesLine."No.");
        Edits.ChangeFirstLine('"description":"Stage 1"');
        Edits.ExpectShown('Stage 1');
    end;

    [Test]
    procedure InvoiceDoesNotBypassADirectedWarehouse()
    var
        LocationCode: Code[10];
    begin
        LocationCode := Scenes.CreateDirectedLocation();
        StartSale("Sales Document Type"::Invoice);
        Edits.ChangeFirstLine('"locationCode":"' + LocationCode + '"');
        Edits.ExpectRefused('Warehouse');
        Edits.AddLine(SalesLine."No.", '"quantity":1,"locationCode":"' + LocationCode + '"');
        Edits.ExpectRefused('Warehouse');
        StartPurchase("Purchase Document Type"::"Credit Memo");
        Edits.ChangeFirstLine('"locationCode":"' + LocationCode + '"');
        Edits.ExpectRefused('Warehouse');
    end;

    [Test]
    procedure PickOrPutAwayKeepsItsQuantity()
    begin
        StartSale("Sales Document Type"::Order);
        Scenes.StartWarehouseWork(Database::"Sales Line", SalesLine."Document Type".AsInteger(), SalesLine."Document No.");
        Edits.ChangeFirstLine('"toShip":0');
        Edits.ExpectRefused('warehouse document');
        StartPurchase("Purchase Document Type"::"Return Order");
        Scenes.StartWarehouseWork(Database::"Purchase Line", PurchaseLine."Document Type".AsInteger(), PurchaseLine."Document No.");
        Edits.ChangeFirstLine('"toShip":1');
        Edits.ExpectRefused('warehouse document');
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure WarehouseSetupHoldsForStockWithNoLocation()
    var
        WarehouseSetup: Record "Warehouse Setup";
    begin
        StartSale("Sales Document Type"::Order);
        if not WarehouseSetup.Get() then
            WarehouseSetup.Insert(false);
        WarehouseSetup."Require Shipment" := true;
        WarehouseSetup.Modify(false);
        Edits.ChangeFirstLine('"toShip":1');
        Edits.ExpectRefused('warehouse document');
        SalesLine."Drop Shipment" := true;
        SalesLine.Modify(false);
        Edits.ChangeFirstLine('"toShip":1');
        WarehouseSetup."Require Shipment" := false;
        WarehouseSetup.Modify(false);
        Edits.ExpectShown('2 → 1');
    end;

    [Test]
    procedure MoreThanIsOutstandingIsNotReceived()
    begin
        StartPurchase("Purchase Document Type"::Order);
        Edits.ChangeFirstLine('"toReceive":3');
        Edits.ExpectRefused('above the 2 that are outstanding');
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure NewQuantityLeavesTheLineInItsBin()
    var
        Bin: Record Bin;
    begin
        StartSale("Sales Document Type"::Order);
        Scenes.CreateBin(Bin, false);
        SalesLine."Location Code" := Bin."Location Code";
        SalesLine."Bin Code" := Bin.Code;
        SalesLine.Modify(false);
        Edits.ChangeFirstLine('"quantity":3');
        Edits.ExpectShown('Quantity: 2 → 3');
        SalesLine.Get(SalesLine."Document Type", SalesLine."Document No.", SalesLine."Line No.");
        SalesLine.TestField("Bin Code", Bin.Code);
    end;

    [Test]
    procedure DedicatedOrFullBinIsRefused()
    var
        Bin: Record Bin;
        ItemUnitOfMeasure: Record "Item Unit of Measure";
    begin
        StartSale("Sales Document Type"::Order);
        Scenes.CreateBin(Bin, true);
        SalesLine."Location Code" := Bin."Location Code";
        SalesLine."Bin Code" := Bin.Code;
        SalesLine.Modify(false);
        Edits.ChangeFirstLine('"quantity":3');
        Edits.ExpectRefused('Bin B1 is dedicated');
        StartPurchase("Purchase Document Type"::Order);
        Scenes.CreateBin(Bin, false);
        PurchaseLine."Location Code" := Bin."Location Code";
        PurchaseLine."Bin Code" := Bin.Code;
        PurchaseLine.Modify(false);
        ItemUnitOfMeasure.Get(PurchaseLine."No.", 'PCS');
        ItemUnitOfMeasure.Weight := 1;
        ItemUnitOfMeasure.Modify(false);
        Edits.ChangeFirstLine('"quantity":4');
        Edits.ExpectRefused('Bin B1 has too little room');
        StartPurchase("Purchase Document Type"::"Return Order");
        Scenes.CreateBin(Bin, true);
        PurchaseLine."Location Code" := Bin."Location Code";
        PurchaseLine."Bin Code" := Bin.Code;
        PurchaseLine.Modify(false);
        Masters.AddUnit(PurchaseLine."No.", 'BOX', 12);
        Edits.ChangeFirstLine('"unit":"BOX"');
        Edits.ExpectRefused('Bin B1 is dedicated');
    end;

    [Test]
    procedure ReturnCannotTakeMoreThanItsEntryHasLeft()
    begin
        StartSale("Sales Document Type"::"Return Order");
        SalesLine."Appl.-from Item Entry" := Scenes.CreateItemEntry(SalesLine."No.", -2, 0);
        SalesLine.Modify(false);
        Edits.ChangeFirstLine('"toReceive":1');
        Edits.ExpectRefused('POSTED-1');
        Edits.ChangeFirstLine('"locationCode":"' + Setup.CreateLocation(false) + '"');
        Edits.ExpectRefused('POSTED-1');
        StartPurchase("Purchase Document Type"::"Return Order");
        PurchaseLine."Appl.-to Item Entry" := Scenes.CreateItemEntry(PurchaseLine."No.", 1, 0);
        PurchaseLine.Modify(false);
        Edits.ChangeFirstLine('"toShip":1');
        Edits.ExpectRefused('POSTED-1');
    end;

    [Test]
    procedure AssignedChargeKeepsItsAmount()
    var
        ItemChargeAssignmentPurch: Record "Item Charge Assignment (Purch)";
    begin
        StartPurchase("Purchase Document Type"::Order);
        PurchaseLine.Type := PurchaseLine.Type::"Charge (Item)";
        PurchaseLine.Modify(false);
        ItemChargeAssignmentPurch."Document Type" := PurchaseLine."Document Type";
        ItemChargeAssignmentPurch."Document No." := PurchaseLine."Document No.";
        ItemChargeAssignmentPurch."Document Line No." := PurchaseLine."Line No.";
        ItemChargeAssignmentPurch."Qty. Assigned" := 1;
        ItemChargeAssignmentPurch.Insert(false);
        Edits.ChangeFirstLine('"unitPrice":70');
        Edits.ExpectRefused('charge is assigned');
    end;

    [Test]
    procedure LineThatAwaitsAChargeIsNotCutToWhatIsInvoiced()
    var
        ItemChargeAssignmentSales: Record "Item Charge Assignment (Sales)";
    begin
        StartSale("Sales Document Type"::Order);
        SalesLine.Validate("Qty. to Ship", 1);
        SalesLine.Modify(true);
        Sales.Post(SalesHeader, true);
        SalesHeader.Get(SalesLine."Document Type", SalesLine."Document No.");
        SalesHeader.Status := SalesHeader.Status::Open;
        SalesHeader.Modify(false);
        ItemChargeAssignmentSales."Document Type" := SalesLine."Document Type";
        ItemChargeAssignmentSales."Document No." := SalesLine."Document No.";
        ItemChargeAssignmentSales."Document Line No." := 20000;
        ItemChargeAssignmentSales."Applies-to Doc. Type" := ItemChargeAssignmentSales."Applies-to Doc. Type"::Order;
        ItemChargeAssignmentSales."Applies-to Doc. No." := SalesLine."Document No.";
        ItemChargeAssignmentSales."Applies-to Doc. Line No." := SalesLine."Line No.";
        ItemChargeAssignmentSales."Qty. to Assign" := 1;
        ItemChargeAssignmentSales.Insert(false);
        Edits.ChangeFirstLine('"quantity":1');
        Edits.ExpectRefused('charge is still to be assigned');
    end;

    [Test]
    procedure FullyPrepaidInvoiceLineKeepsItsAmount()
    begin
        StartSale("Sales Document Type"::Invoice);
        SalesLine."Prepayment %" := 100;
        SalesLine."Prepmt. Line Amount" := 200;
        SalesLine."Prepmt. Amt. Inv." := 200;
        SalesLine.Modify(false);
        Edits.ChangeFirstLine('"unitPrice":110');
        Edits.ExpectRefused('prepaid in full');
        Edits.ChangeFirstLine('"quantity":1');
        Edits.ExpectRefused('prepaid in full');
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure PrepaymentToDeductIsShown()
    begin
        StartSale("Sales Document Type"::Order);
        SalesLine."Prepayment %" := 50;
        SalesLine."Prepmt. Line Amount" := 100;
        SalesLine."Prepmt. Amt. Inv." := 100;
        SalesLine."Prepmt Amt to Deduct" := 100;
        SalesLine.Modify(false);
        Edits.ChangeFirstLine('"toInvoice":1');
        Edits.ExpectShown('Prepmt Amt to Deduct: 100 → 50');
    end;

    [Test]
    procedure ServiceItemsShipWhole()
    var
        Item: Record Item;
        ServiceItemGroup: Record "Service Item Group";
    begin
        StartSale("Sales Document Type"::Order);
        ServiceItemGroup.Code := Setup.NewCode();
        ServiceItemGroup."Create Service Item" := true;
        ServiceItemGroup.Insert(false);
        Item.Get(SalesLine."No.");
        Item."Service Item Group" := ServiceItemGroup.Code;
        Item.Modify(false);
        Edits.ChangeFirstLine('"toShip":1.5');
        Edits.ExpectRefused('whole units');
        Edits.ChangeFirstLine('"quantity":2.5');
        Edits.ExpectRefused('whole units');
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure NumbersHaveNoMoreDecimalsThanAPageTakes()
    begin
        StartSale("Sales Document Type"::Order);
        Edits.ChangeFirstLine('"unitPrice":1.000001');
        Edits.ExpectInvalid('unitPrice takes at most 5 decimals');
        Edits.ChangeFirstLine('"lineDiscountPercent":33.333333');
        Edits.ExpectInvalid('lineDiscountPercent takes at most 5 decimals');
        Edits.ChangeFirstLine('"unitPrice":"1.000010"');
        Edits.ExpectShown('00001');
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure NewLocationShowsTheDimensionThatTheLineLoses()
    var
        LocationCode: Code[10];
        DimensionCode: Code[20];
    begin
        StartSale("Sales Document Type"::Order);
        DimensionCode := Scenes.CreateDimension();
        SalesLine."Dimension Set ID" := Scenes.DimensionSetOf(DimensionCode, 'A');
        SalesLine.Modify(false);
        LocationCode := Setup.CreateLocation(false);
        Scenes.SetDefault(Database::Location, LocationCode, Scenes.CreateDimension(), 'B');
        Edits.ChangeFirstLine('"locationCode":"' + LocationCode + '"');
        Edits.ExpectShown('Dimension ' + DimensionCode + ': A → (blank)');
    end;

    [ConfirmHandler]
    procedure SayYes(Question: Text[1024]; var Reply: Boolean)
    begin
        Reply := Edits.Approve(Question);
    end;

    local procedure StartSale(DocumentType: Enum "Sales Document Type")
    begin
        Scenes.CreateSale(SalesHeader, SalesLine, DocumentType);
        Edits.Open(Page::"Sales Order", SalesHeader);
    end;

    local procedure StartPurchase(DocumentType: Enum "Purchase Document Type")
    begin
        Scenes.CreatePurchase(PurchaseHeader, PurchaseLine, DocumentType);
        Edits.Open(Page::"Purchase Order", PurchaseHeader);
    end;
}
