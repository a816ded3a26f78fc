namespace BCWebMCP.Test;

using Microsoft.Assembly.Document;
using Microsoft.CRM.Team;
using Microsoft.Finance.ReceivablesPayables;
using Microsoft.Foundation.AuditCodes;
using Microsoft.Inventory.Item;
using Microsoft.Inventory.Ledger;
using Microsoft.Inventory.Location;
using Microsoft.Manufacturing.Document;
using Microsoft.Manufacturing.Setup;
using Microsoft.Purchases.Document;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;
using Microsoft.Sales.Setup;
using System.Environment.Configuration;

/// <summary>Business Central's own questions, messages and notifications. Any that appears fails its test.</summary>
codeunit 77360 "WMCP Quiet Work Test"
{
    Subtype = Test;
    TestPermissions = Disabled;

    var
        PurchaseHeader: Record "Purchase Header";
        PurchaseLine: Record "Purchase Line";
        SalesHeader: Record "Sales Header";
        SalesLine: Record "Sales Line";
        Assert: Codeunit "WMCP Assert";
        Days: Codeunit "WMCP Test Days";
        Edits: Codeunit "WMCP Test Edits";
        Masters: Codeunit "WMCP Test Masters";
        Purchases: Codeunit "WMCP Test Purchases";
        Scenes: Codeunit "WMCP Test Scenes";
        Setup: Codeunit "WMCP Test Setup";

    [Test]
    [HandlerFunctions('SayYes,FailOnNotification')]
    procedure HeaderTakesAPastShipmentDate()
    begin
        StartSale("Sales Document Type"::Order);
        Edits.Update('Shipment Date', Days.Iso(-3));
        Edits.ExpectShown('· Shipment Date');
    end;

    [Test]
    [HandlerFunctions('SayYes,FailOnNotification')]
    procedure KitIsAssembledToOrder()
    var
        AssemblyHeader: Record "Assembly Header";
        Item: Record Item;
        LocationCode: Code[10];
        DimensionCode: Code[20];
    begin
        StartSale("Sales Document Type"::Order);
        Scenes.CreateKit(Item);
        DimensionCode := Scenes.CreateDimension();
        LocationCode := Setup.CreateLocation(false);
        Scenes.SetDefault(Database::Location, LocationCode, DimensionCode, 'A');
        Edits.AddLine(Item."No.", '"quantity":2,"locationCode":"' + LocationCode + '","shipmentDate":"' + Days.Iso(-2) + '"');
        Edits.ExpectShown('Qty. to Assemble to Order: 2');
        SalesLine.Get(SalesHeader."Document Type", SalesHeader."No.", 20000);
        Assert.IsTrue(SalesLine.AsmToOrderExists(AssemblyHeader), 'there is an assembly order');
        AssemblyHeader.TestField("Location Code", LocationCode);
        AssemblyHeader.TestField("Due Date", WorkDate() - 2);
    end;

    [Test]
    [HandlerFunctions('SayYes,FailOnNotification')]
    procedure KitWithTheDefaultQuantityIsAssembledToOrder()
    var
        AssemblyHeader: Record "Assembly Header";
        Item: Record Item;
        SalesReceivablesSetup: Record "Sales & Receivables Setup";
    begin
        StartSale("Sales Document Type"::Order);
        Scenes.CreateKit(Item);
        SalesReceivablesSetup.ModifyAll("Default Item Quantity", true);
        Edits.AddLine(Item."No.", '"quantity":1');
        SalesReceivablesSetup.ModifyAll("Default Item Quantity", false);
        Edits.ExpectShown('Qty. to Assemble to Order: 1');
        SalesLine.Get(SalesHeader."Document Type", SalesHeader."No.", 20000);
        Assert.IsTrue(SalesLine.AsmToOrderExists(AssemblyHeader), 'there is an assembly order');
    end;

    [Test]
    [HandlerFunctions('SayYes,FailOnNotification')]
    procedure AssemblyOrderIsNeitherMovedNorReopened()
    var
        AssemblyHeader: Record "Assembly Header";
        Item: Record Item;
    begin
        StartSale("Sales Document Type"::Order);
        Scenes.CreateKit(Item);
        Edits.DeleteFirstLine();
        Edits.AddLine(Item."No.", '"quantity":2');
        Edits.ChangeFirstLine('"quantity":3');
        Edits.ExpectShown('Qty. to Assemble to Order: 2 → 3');
        Edits.ChangeFirstLine('"locationCode":"' + Setup.CreateLocation(false) + '"');
        Edits.ExpectRefused('assembled to order');
        SalesLine.Get(SalesHeader."Document Type", SalesHeader."No.", 10000);
        SalesLine.AsmToOrderExists(AssemblyHeader);
        AssemblyHeader.Status := AssemblyHeader.Status::Released;
        AssemblyHeader.Modify(false);
        Edits.ChangeFirstLine('"quantity":4');
        Edits.ExpectRefused('is released');
        Edits.Update('Shipment Date', Days.Iso(9));
        Edits.ExpectRefused('is released');
    end;

    [Test]
    [HandlerFunctions('SayYes,FailOnNotification')]
    procedure LineWithAProductionOrderWarnsInOurDialog()
    var
        ManufacturingSetup: Record "Manufacturing Setup";
        ProdOrderLine: Record "Prod. Order Line";
    begin
        StartSale("Sales Document Type"::Order);
        if not ManufacturingSetup.Get() then
            ManufacturingSetup.Insert(false);
        ManufacturingSetup."Planning Warning" := true;
        ManufacturingSetup.Modify(false);
        ProdOrderLine.Status := ProdOrderLine.Status::Released;
        ProdOrderLine."Prod. Order No." := Setup.NewCode();
        ProdOrderLine."Line No." := 10000;
        ProdOrderLine."Item No." := SalesLine."No.";
        ProdOrderLine.Insert(false);
        Scenes.Reserve(SalesLine, Database::"Prod. Order Line", ProdOrderLine.Status.AsInteger(), ProdOrderLine."Prod. Order No.");
        Edits.ChangeFirstLine('"quantity":3');
        Edits.ExpectShown('has a production order');
    end;

    [Test]
    [HandlerFunctions('SayYes,FailOnNotification')]
    procedure CopiedReturnLineIsRepriced()
    var
        ItemLedgerEntry: Record "Item Ledger Entry";
        Sales: Codeunit "WMCP Test Sales";
    begin
        StartSale("Sales Document Type"::Invoice);
        Sales.Post(SalesHeader, true);
        ItemLedgerEntry.SetRange("Item No.", SalesLine."No.");
        ItemLedgerEntry.FindFirst();
        Masters.AddUnit(ItemLedgerEntry."Item No.", 'HALF', 0.5);
        Sales.CreateHeader(SalesHeader, "Sales Document Type"::"Return Order", SalesLine."Sell-to Customer No.", 0);
        Sales.AddItem(SalesHeader, SalesLine, ItemLedgerEntry."Item No.", 2);
        Edits.Open(Page::"Sales Return Order", SalesHeader);
        SalesLine."Appl.-from Item Entry" := ItemLedgerEntry."Entry No.";
        SalesLine."Copied From Posted Doc." := true;
        SalesLine.Modify(false);
        Edits.ChangeFirstLine('"unit":"HALF"');
        Edits.ExpectShown('Unit Price: ' + Format(100.0, 0, '<Precision,2:2><Standard Format,0>') + ' → 50');
    end;

    [Test]
    [HandlerFunctions('SayYes,FailOnNotification')]
    procedure QuoteForACustomerOverTheirLimitWarnsInOurDialog()
    var
        Customer: Record Customer;
    begin
        StartSale("Sales Document Type"::Order);
        Customer.Get(SalesHeader."Sell-to Customer No.");
        Customer."Credit Limit (LCY)" := 100;
        Customer.Modify(false);
        Edits.Open(Page::"Customer Card", Customer);
        Edits.Quote(SalesLine."No.", '');
        Edits.ExpectShown('credit limit');
    end;

    [Test]
    [HandlerFunctions('SayYes,FailOnNotification')]
    procedure QuoteLeavesOutRecurringLinesThatAsk()
    var
        Customer: Record Customer;
        Item: Record Item;
        StandardCustomerSalesCode: Record "Standard Customer Sales Code";
    begin
        Masters.CreateCustomer(Customer);
        Masters.CreateItem(Item);
        AddRecurringCode(StandardCustomerSalesCode, Customer."No.");
        StandardCustomerSalesCode."Insert Rec. Lines On Quotes" := StandardCustomerSalesCode."Insert Rec. Lines On Quotes"::"Always Ask";
        StandardCustomerSalesCode.Modify(false);
        Edits.Open(Page::"Customer Card", Customer);
        Edits.Quote(Item."No.", '');
        Edits.Expect('data.lines.#', '1');
    end;

    [Test]
    [HandlerFunctions('SayYes,FailOnNotification')]
    procedure QuoteTakesARecurringKit()
    var
        Customer: Record Customer;
        Item: Record Item;
        StandardSalesLine: Record "Standard Sales Line";
        StandardCustomerSalesCode: Record "Standard Customer Sales Code";
    begin
        Masters.CreateCustomer(Customer);
        Scenes.CreateKit(Item);
        AddRecurringCode(StandardCustomerSalesCode, Customer."No.");
        StandardCustomerSalesCode."Insert Rec. Lines On Quotes" := StandardCustomerSalesCode."Insert Rec. Lines On Quotes"::Automatic;
        StandardCustomerSalesCode.Modify(false);
        StandardSalesLine."Standard Sales Code" := StandardCustomerSalesCode.Code;
        StandardSalesLine."Line No." := 10000;
        StandardSalesLine.Type := StandardSalesLine.Type::Item;
        StandardSalesLine."No." := Item."No.";
        StandardSalesLine.Quantity := 3;
        StandardSalesLine.Insert(false);
        Edits.Open(Page::"Customer Card", Customer);
        Edits.Quote(Item."No.", '');
        Edits.ExpectShown('Qty. to Assemble to Order: 3');
    end;

    [Test]
    [HandlerFunctions('SayYes,FailOnNotification')]
    procedure RepeatedCustomerNumberWarnsInOurDialog()
    var
        Customer: Record Customer;
    begin
        StartSale("Sales Document Type"::Quote);
        Edits.Update('External Document No.', 'PO-1');
        Edits.ExpectNotShown('already');
        Customer.Get(SalesHeader."Sell-to Customer No.");
        Edits.Open(Page::"Customer Card", Customer);
        Edits.Quote(SalesLine."No.", 'po-1');
        Edits.ExpectShown('has the number PO-1 already');
    end;

    [Test]
    [HandlerFunctions('SayYes,FailOnNotification')]
    procedure RepeatedVendorNumberWarnsInOurDialog()
    begin
        StartPurchase("Purchase Document Type"::Invoice);
        Purchases.Post(PurchaseHeader, true);
        Purchases.CreateHeader(PurchaseHeader, "Purchase Document Type"::Invoice, PurchaseLine."Buy-from Vendor No.", 0);
        Edits.Open(Page::"Purchase Invoice", PurchaseHeader);
        Edits.Update('Vendor Invoice No.', PurchaseLine."Document No.");
        Edits.ExpectShown('has the number ' + PurchaseLine."Document No." + ' already');
    end;

    [Test]
    [HandlerFunctions('SayYes,FailOnNotification')]
    procedure BlockedItemOnAReturnWarnsInOurDialog()
    var
        Item: Record Item;
        ItemVariant: Record "Item Variant";
    begin
        StartSale("Sales Document Type"::"Return Order");
        Item.Get(SalesLine."No.");
        Item."Sales Blocked" := true;
        Item."Purchasing Blocked" := true;
        Item.Modify(false);
        Masters.AddVariant(Item."No.", 'OLD', false);
        ItemVariant.Get(Item."No.", 'OLD');
        ItemVariant."Sales Blocked" := true;
        ItemVariant."Purchasing Blocked" := true;
        ItemVariant.Modify(false);
        Edits.AddLine(Item."No.", '"quantity":1,"variantCode":"OLD"');
        Edits.ExpectShown('blocked for everything but returns');
        SalesLine.Get(SalesHeader."Document Type", SalesHeader."No.", 20000);
        SalesLine.TestField("Posting Group", Item."Inventory Posting Group");
        StartPurchase("Purchase Document Type"::"Credit Memo");
        Edits.AddLine(Item."No.", '"quantity":1,"variantCode":"OLD"');
        Edits.ExpectShown('blocked for everything but returns');
        Item.Get(Item."No.");
        Item.TestField("Purchasing Blocked", true);
    end;

    [Test]
    [HandlerFunctions('SayYes,FailOnNotification')]
    procedure LocationWithNoAccountIsLeftToPosting()
    var
        Location: Record Location;
        MyNotifications: Record "My Notifications";
        PostingSetupManagement: Codeunit PostingSetupManagement;
    begin
        StartSale("Sales Document Type"::Order);
        MyNotifications."User Id" := CopyStr(UserId(), 1, MaxStrLen(MyNotifications."User Id"));
        MyNotifications."Notification Id" := PostingSetupManagement.GetPostingSetupNotificationID();
        MyNotifications.Enabled := true;
        if not MyNotifications.Insert(false) then
            MyNotifications.Modify(false);
        Location.Code := Setup.NewCode();
        Location.Insert(false);
        Edits.ChangeFirstLine('"locationCode":"' + Location.Code + '"');
        Edits.ExpectShown(Location.Code);
    end;

    [Test]
    [HandlerFunctions('SayYes,FailOnNotification')]
    procedure ConflictingDefaultDimensionsNeedNoPriorities()
    var
        SourceCodeSetup: Record "Source Code Setup";
        LocationCode: Code[10];
        DimensionCode: Code[20];
        SalespersonCode: Code[20];
    begin
        StartSale("Sales Document Type"::Order);
        if not SourceCodeSetup.Get() then
            SourceCodeSetup.Insert(false);
        SourceCodeSetup.Sales := Setup.NewCode();
        SourceCodeSetup.Modify(false);
        DimensionCode := Scenes.CreateDimension();
        LocationCode := Setup.CreateLocation(false);
        SalespersonCode := Scenes.CreateSalesperson();
        Scenes.SetDefault(Database::Location, LocationCode, DimensionCode, 'A');
        Scenes.SetDefault(Database::"Salesperson/Purchaser", SalespersonCode, DimensionCode, 'B');
        Edits.Update('Location Code', LocationCode);
        Edits.Update('Salesperson Code', SalespersonCode);
        Edits.ExpectShown(SalespersonCode);
    end;

    [ConfirmHandler]
    procedure SayYes(Question: Text[1024]; var Reply: Boolean)
    begin
        Reply := Edits.Approve(Question);
    end;

    [SendNotificationHandler(true)]
    procedure FailOnNotification(var Sent: Notification): Boolean
    begin
        Assert.AreEqual('', Sent.Message(), 'a notification');
        exit(true);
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

    local procedure AddRecurringCode(var StandardCustomerSalesCode: Record "Standard Customer Sales Code"; CustomerNo: Code[20])
    var
        StandardSalesCode: Record "Standard Sales Code";
    begin
        StandardSalesCode.Code := Setup.NewCode();
        StandardSalesCode.Insert(false);
        StandardCustomerSalesCode."Customer No." := CustomerNo;
        StandardCustomerSalesCode.Code := StandardSalesCode.Code;
        StandardCustomerSalesCode.Insert(false);
    end;
}
