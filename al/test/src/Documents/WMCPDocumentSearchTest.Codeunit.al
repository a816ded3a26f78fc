namespace BCWebMCP.Test;

using BCWebMCP;
using Microsoft.Inventory.Item;
using Microsoft.Purchases.Document;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;

/// <summary>The company may hold other documents, so a question about all of them goes by a number of the test's own.</summary>
codeunit 77521 "WMCP Document Search Test"
{
    Subtype = Test;
    TestPermissions = Disabled;

    var
        Configuration: Record "WMCP Configuration";
        Customer: Record Customer;
        Item: Record Item;
        SalesHeader: Record "Sales Header";
        Vendor: Record Vendor;
        Agent: Codeunit "WMCP Test Agent";
        Assert: Codeunit "WMCP Assert";
        Configurations: Codeunit "WMCP Configurations";
        Masters: Codeunit "WMCP Test Masters";
        Purchases: Codeunit "WMCP Test Purchases";
        Sales: Codeunit "WMCP Test Sales";

    [Test]
    procedure LateRowSaysWhatIsLateAndSinceWhen()
    var
        SalesLine: Record "Sales Line";
    begin
        Start();
        Sales.CreateHeader(SalesHeader, SalesHeader."Document Type"::Order, Customer."No.", 0);
        AddLine(SalesLine, Item."No.", 1, WorkDate() - 30);
        AddLine(SalesLine, Item."No.", 10, WorkDate() - 2);
        ShipOnly(SalesLine, 4);
        AddLine(SalesLine, Item."No.", 3, WorkDate() - 9);
        ShipOnly(SalesLine, 0);
        Sales.Post(SalesHeader, false);

        Ask('salesOrder', OfCustomer() + ',"lateOnly":true');
        ExpectNumbers(SalesHeader."No.");
        Agent.Expect('data.asOf', Format(WorkDate(), 0, 9));
        Agent.Expect('data.documents.0.lateSince', Format(WorkDate() - 9, 0, 9));
        Agent.Expect('data.documents.0.daysLate', '9');
        Agent.Expect('data.documents.0.lateLineCount', '2');
        Agent.ExpectQuantity('data.documents.0.lateLines.0.outstanding', 6);
        Agent.Expect('data.documents.0.lateLines.0.shipmentDate', Format(WorkDate() - 2, 0, 9));
        Agent.ExpectQuantity('data.documents.0.lateLines.1.outstanding', 3);
    end;

    [Test]
    procedure LineDueTodayOrWithNoDateIsNotLate()
    var
        LateNo: Code[20];
    begin
        Start();
        LateNo := OrderDueOn(Customer."No.", WorkDate() - 1);
        OrderDueOn(Customer."No.", WorkDate());
        OrderDueOn(Customer."No.", WorkDate() + 1);
        OrderDueOn(Customer."No.", 0D);
        Ask('salesOrder', OfCustomer() + ',"lateOnly":true');
        ExpectNumbers(LateNo);
        Ask('salesOrder', OfCustomer() + ',"lateOnly":false');
        Agent.ExpectCount('data.documents', 4);
        Agent.ExpectAbsent('data.documents.3.lateSince');
    end;

    [Test]
    procedure LatenessCombinesWithRoleStatusAndItem()
    var
        Branch: Record Customer;
        OtherItem: Record Item;
        SalesLine: Record "Sales Line";
        OwnNo: Code[20];
        BranchNo: Code[20];
    begin
        Start();
        Masters.CreateCustomerBilledTo(Branch, Customer."No.");
        Masters.CreateItem(OtherItem);
        OwnNo := OrderDueOn(Customer."No.", WorkDate() - 1);
        BranchNo := OrderDueOn(Branch."No.", WorkDate() + 1);
        AddLine(SalesLine, OtherItem."No.", 1, WorkDate() - 4);
        Codeunit.Run(Codeunit::"Release Sales Document", SalesHeader);

        Ask('salesOrder', OfCustomer() + ',"lateOnly":true');
        ExpectNumbers(BranchNo + ' ' + OwnNo);
        Ask('salesOrder', OfCustomer() + ',"lateOnly":true,"role":"sellTo"');
        ExpectNumbers(OwnNo);
        Ask('salesOrder', OfCustomer() + ',"lateOnly":true,"status":"Released"');
        ExpectNumbers(BranchNo);
        Ask('salesOrder', OfCustomer() + ',"status":"Open"');
        ExpectNumbers(OwnNo);
        Ask('salesOrder', OfItem() + ',"lateOnly":true');
        ExpectNumbers(OwnNo);
        Ask('salesOrder', OfItem() + ',"status":"Released"');
        ExpectNumbers(BranchNo);
    end;

    [Test]
    procedure PurchaseIsLateByItsExpectedReceiptDate()
    var
        PurchaseHeader: Record "Purchase Header";
        PurchaseLine: Record "Purchase Line";
        Index: Integer;
    begin
        Start();
        Purchases.CreateDocument(PurchaseHeader, PurchaseHeader."Document Type"::Order, Vendor."No.", Item."No.", 1);
        Purchases.CreateHeader(PurchaseHeader, PurchaseHeader."Document Type"::Order, Vendor."No.", 0);
        for Index := 1 to 6 do begin
            Purchases.AddItem(PurchaseHeader, PurchaseLine, Item."No.", Index);
            PurchaseLine."Expected Receipt Date" := WorkDate() - Index;
            PurchaseLine.Modify(false);
        end;
        Ask('purchaseOrder', OfVendor() + ',"lateOnly":true');
        ExpectNumbers(PurchaseHeader."No.");
        Agent.Expect('data.documents.0.daysLate', '6');
        Agent.Expect('data.documents.0.lateLineCount', '6');
        Agent.ExpectCount('data.documents.0.lateLines', 5);
        Ask('purchaseOrder', OfItem() + ',"lateOnly":true,"status":"Open"');
        ExpectNumbers(PurchaseHeader."No.");
        Ask('purchaseOrder', OfItem() + ',"status":"Released"');
        ExpectNumbers('');
    end;

    [Test]
    procedure TheirNumberMatchesWholeInAnyCaseAndNeverAsAFilter()
    var
        Number: Text;
        ByNumber: Code[20];
        ByReference: Code[20];
    begin
        Start();
        Number := 'po ' + Customer."No." + '..(1|2)*';
        ByNumber := OrderKnownAs(Number, '');
        ByReference := OrderKnownAs('', Number);
        OrderKnownAs('', ConvertStr(Number, '|', '-'));
        OrderKnownAs(Number + '0', '');

        Ask('salesOrder', KnownAs(' ' + UpperCase(Number)));
        ExpectNumbers(ByReference + ' ' + ByNumber);
        Agent.Expect('data.documents.0.matchedOn', '["yourReference"]');
        Agent.Expect('data.documents.1.matchedOn', '["externalDocumentNo"]');
        Agent.ExpectAbsent('data.hint');
        Ask('salesOrder', KnownAs(Number) + ',"status":"Released"');
        ExpectNumbers('');
        Ask('salesOrder', KnownAs(Number) + ',"lateOnly":true');
        ExpectNumbers('');
        Ask('salesOrder', KnownAs('*'));
        ExpectNumbers('');
        Assert.Contains(Agent.Read('data.hint'), 'posted');
    end;

    [Test]
    procedure TheirNumberFindsPostedDocumentsOfBothSides()
    var
        PurchaseHeader: Record "Purchase Header";
    begin
        Start();
        OrderKnownAs(Customer."No.", '');
        Sales.Post(SalesHeader, true);
        Ask('postedSalesInvoice', KnownAs(Customer."No."));
        ExpectNumbers(SalesHeader."Last Posting No.");
        Ask('postedSalesShipment', OfItem() + ',"externalDocumentNo":"' + Customer."No." + '"');
        ExpectNumbers(SalesHeader."Last Shipping No.");

        Purchases.CreateDocument(PurchaseHeader, PurchaseHeader."Document Type"::Order, Vendor."No.", Item."No.", 1);
        PurchaseHeader.Get(PurchaseHeader."Document Type", PurchaseHeader."No.");
        PurchaseHeader."Vendor Invoice No." := 'I' + Vendor."No.";
        PurchaseHeader."Vendor Shipment No." := 'S' + Vendor."No.";
        PurchaseHeader.Modify(false);
        Purchases.Post(PurchaseHeader, true);
        Ask('postedPurchaseInvoice', KnownAs('I' + Vendor."No."));
        ExpectNumbers(PurchaseHeader."Last Posting No.");
        Agent.Expect('data.documents.0.matchedOn', '["vendorInvoiceNo"]');
        Ask('postedPurchaseReceipt', OfVendor() + ',"externalDocumentNo":"S' + Vendor."No." + '"');
        ExpectNumbers(PurchaseHeader."Last Receiving No.");
    end;

    [Test]
    procedure PurchaseInvoicesOfAllVariantsComeInOneOrder()
    var
        Expected: Text;
    begin
        Start();
        Masters.AddVariant(Item."No.", 'A', false);
        Masters.AddVariant(Item."No.", 'B', false);
        Expected := BuyVariant('B');
        Expected := BuyVariant('') + ' ' + Expected;
        Expected := BuyVariant('A') + ' ' + Expected;
        Expected := BuyVariant('B') + ' ' + Expected;
        Ask('postedPurchaseInvoice', OfItem());
        ExpectNumbers(Expected);
        Ask('postedPurchaseInvoice', OfItem() + ',"count":1');
        ExpectNumbers(Expected.Split(' ').Get(1));
    end;

    [Test]
    procedure ReturnReceiptIsFoundForItsSellToCustomer()
    begin
        Start();
        Sales.CreateDocument(SalesHeader, SalesHeader."Document Type"::"Return Order", Customer."No.", Item."No.", 1);
        Sales.Post(SalesHeader, false);
        Ask('postedSalesReturnReceipt', OfCustomer() + ',"role":"sellTo"');
        ExpectNumbers(SalesHeader."Last Return Receipt No.");
    end;

    [Test]
    procedure RowHasItsTokenOnlyWhereWritesArePossible()
    var
        Token: Text;
    begin
        Start();
        OrderKnownAs(Customer."No.", '');
        Ask('salesOrder', KnownAs(Customer."No."));
        Agent.ExpectAbsent('data.documents.0.record');
        Configuration."Allow Edits" := true;
        Configuration.Modify(true);
        Ask('salesOrder', KnownAs(Customer."No."));
        Token := Agent.Read('data.documents.0.record');
        Agent.OpenCard(Page::"Sales Order", SalesHeader);
        Assert.AreEqual(Agent.RecordToken(), Token, 'token');
    end;

    [Test]
    procedure ArgumentThatDoesNotApplyIsRefused()
    begin
        Start();
        ExpectRefusal('postedSalesInvoice', '"scope":"company","status":"Open"', 'no status');
        ExpectRefusal('salesQuote', '"scope":"company","lateOnly":true', 'lateOnly');
        ExpectRefusal('salesOrder', '"scope":"company","role":"sellTo"', 'role');
        ExpectRefusal('salesOrder', OfCustomer() + ',"role":"payTo"', 'role');
        ExpectRefusal('salesOrder', OfItem() + ',"role":"sellTo"', 'role');
        ExpectRefusal('salesOrder', OfVendor(), 'A vendor has no');
        ExpectRefusal('salesOrder', OfCustomer() + ',"scope":"company"', 'scope');
        ExpectRefusal('salesOrder', KnownAs(' '), 'blank');
        Ask('salesOrder', '"lateOnly":true');
        Agent.ExpectError('NO_CURRENT_RECORD');
        Assert.Contains(Agent.Read('error.hint'), 'scope');
    end;

    [Test]
    procedure PolicyBoundsTheList()
    var
        Other: Record Customer;
    begin
        Start();
        Configurations.SwitchTool(Configuration."Code", 'recordType.vendor', false);
        Ask('purchaseOrder', '"scope":"company"');
        Agent.ExpectError('BLOCKED_BY_POLICY');

        Configurations.Confine(Configuration, true);
        Configuration.Modify(true);
        Masters.CreateCustomer(Other);
        OrderDueOn(Other."No.", WorkDate() - 1);
        Agent.OpenCard(Page::"Customer Card", Other);
        Ask('salesOrder', '"lateOnly":true');
        ExpectNumbers(SalesHeader."No.");
        Ask('salesOrder', '"scope":"company"');
        Agent.ExpectError('BLOCKED_BY_POLICY');
        Ask('salesOrder', OfCustomer());
        Agent.ExpectError('BLOCKED_BY_POLICY');
    end;

    local procedure Start()
    var
        Journals: Codeunit "WMCP Test Journals";
        Policy: Codeunit "WMCP Test Policy";
    begin
        Policy.UseFresh(Configuration);
        Masters.CreateCustomer(Customer);
        Masters.CreateVendor(Vendor);
        Masters.CreateItem(Item);
        Journals.AddStock(Item."No.", '', '', 0, 100);
        Clear(Agent);
        Agent.OpenWorkspace();
    end;

    local procedure AddLine(var SalesLine: Record "Sales Line"; ItemNo: Code[20]; Quantity: Decimal; DueOn: Date)
    begin
        Sales.AddItem(SalesHeader, SalesLine, ItemNo, Quantity);
        SalesLine."Shipment Date" := DueOn;
        SalesLine.Modify(false);
    end;

    local procedure ShipOnly(var SalesLine: Record "Sales Line"; Quantity: Decimal)
    begin
        SalesLine.Validate("Qty. to Ship", Quantity);
        SalesLine.Modify(true);
    end;

    local procedure OrderDueOn(CustomerNo: Code[20]; DueOn: Date): Code[20]
    var
        SalesLine: Record "Sales Line";
    begin
        Sales.CreateHeader(SalesHeader, SalesHeader."Document Type"::Order, CustomerNo, 0);
        AddLine(SalesLine, Item."No.", 1, DueOn);
        exit(SalesHeader."No.");
    end;

    local procedure OrderKnownAs(ExternalNo: Text; Reference: Text): Code[20]
    begin
        OrderDueOn(Customer."No.", WorkDate());
        SalesHeader.Get(SalesHeader."Document Type", SalesHeader."No.");
        SalesHeader."External Document No." := CopyStr(ExternalNo, 1, MaxStrLen(SalesHeader."External Document No."));
        SalesHeader."Your Reference" := CopyStr(Reference, 1, MaxStrLen(SalesHeader."Your Reference"));
        SalesHeader.Modify(false);
        exit(SalesHeader."No.");
    end;

    local procedure BuyVariant(VariantCode: Code[10]): Code[20]
    var
        PurchaseHeader: Record "Purchase Header";
        PurchaseLine: Record "Purchase Line";
    begin
        Purchases.CreateHeader(PurchaseHeader, PurchaseHeader."Document Type"::Order, Vendor."No.", 0);
        Purchases.AddItem(PurchaseHeader, PurchaseLine, Item."No.", 1);
        PurchaseLine.Validate("Variant Code", VariantCode);
        PurchaseLine.Modify(true);
        Purchases.Post(PurchaseHeader, true);
        exit(PurchaseHeader."Last Posting No.");
    end;

    local procedure OfCustomer(): Text
    begin
        exit('"recordType":"customer","no":"' + Customer."No." + '"');
    end;

    local procedure OfVendor(): Text
    begin
        exit('"recordType":"vendor","no":"' + Vendor."No." + '"');
    end;

    local procedure OfItem(): Text
    begin
        exit('"recordType":"item","no":"' + Item."No." + '"');
    end;

    local procedure KnownAs(Number: Text): Text
    begin
        exit('"scope":"company","externalDocumentNo":"' + Number + '"');
    end;

    local procedure Ask(KindName: Text; Members: Text)
    begin
        Agent.Call('bc_get_documents', '{"documentKind":"' + KindName + '",' + Members + '}');
    end;

    local procedure ExpectNumbers(Expected: Text)
    var
        Listed: Text;
        Index: Integer;
    begin
        Agent.Expect('ok', 'true');
        Listed := '';
        Index := 0;
        while Agent.Read('data.documents.' + Format(Index)) <> '(absent)' do begin
            Listed += ' ' + Agent.Read('data.documents.' + Format(Index) + '.no');
            Index += 1;
        end;
        Assert.AreEqual(Expected, Listed.Trim(), 'documents');
    end;

    local procedure ExpectRefusal(KindName: Text; Members: Text; Reason: Text)
    begin
        Ask(KindName, Members);
        Agent.ExpectError('INVALID_ARGUMENTS');
        Assert.Contains(Agent.Read('error.message'), Reason);
    end;
}
