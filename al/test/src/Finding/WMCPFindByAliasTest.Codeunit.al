namespace BCWebMCP.Test;

using BCWebMCP;
using Microsoft.CRM.BusinessRelation;
using Microsoft.CRM.Contact;
using Microsoft.Inventory.Item;
using Microsoft.Inventory.Item.Catalog;
using Microsoft.Inventory.Location;
using Microsoft.Purchases.Document;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;
using Microsoft.Sales.History;
using Microsoft.Warehouse.ADCS;
using System.Security.User;

codeunit 77533 "WMCP Find By Alias Test"
{
    Subtype = Test;
    TestPermissions = Disabled;

    var
        Customer: Record Customer;
        Item: Record Item;
        Vendor: Record Vendor;
        Agent: Codeunit "WMCP Test Agent";
        Assert: Codeunit "WMCP Assert";
        Cards: Codeunit "WMCP Test Cards";
        Search: Codeunit "WMCP Test Search";
        Unique: Code[20];
        Domain: Text;

    [Test]
    procedure AddressIsFoundInAListAndIsNoOthersEnd()
    begin
        Start();
        Customer."E-Mail" := CopyStr('pay' + Domain + '; Ann' + Domain, 1, 80);
        Customer.Modify(false);
        Vendor."E-Mail" := CopyStr('joann' + Domain, 1, 80);
        Vendor.Modify(false);
        Search.Expect('ann' + Domain, Customer."No." + ' exact email');
        Agent.Expect('data.records.0.matchedBy.0.value', 'Ann' + Domain);
        Search.Expect('Jo Ann <joann' + Domain + '>', Vendor."No." + ' exact email');
        Search.Expect('ann' + Domain.TrimEnd('e'), Customer."No." + ' partial email');
        Search.Expect(Domain, Customer."No." + ' partial email, ' + Vendor."No." + ' partial email');
        Search.Expect('a?n' + Domain, '');
        Assert.Contains(Agent.Read('data.hint'), 'from the @ on');
    end;

    [Test]
    procedure PersonLeadsToTheirOwnPartyOrElseTheirCompanys()
    var
        Company: Record Contact;
        Person: Record Contact;
        Own: Record Customer;
    begin
        Start();
        NewContact(Company, 'Company', '');
        Relate(Company, "Contact Business Relation Link To Table"::Customer, Customer."No.");
        Relate(Company, "Contact Business Relation Link To Table"::Vendor, Vendor."No.");
        NewContact(Person, 'Søren ' + Unique, Company."No.");
        Person."E-Mail 2" := CopyStr('soren' + Domain, 1, 80);
        Person.Modify(false);
        Search.Expect('soren' + Domain, Customer."No." + ' exact email, ' + Vendor."No." + ' exact email');
        Agent.Expect('data.records.0.matchedBy.0.contact', Person.Name);
        Search.Expect(Unique + ', Soren', Customer."No." + ' similar contact, ' + Vendor."No." + ' similar contact');

        Cards.NewCustomer(Own, Cards.NewNo(), 'Own account');
        Relate(Person, "Contact Business Relation Link To Table"::Customer, Own."No.");
        Search.Expect(Person.Name, Own."No." + ' exact contact, ' + Vendor."No." + ' exact contact');
        Person.Get(Person."No.");
        Person."Privacy Blocked" := true;
        Person.Modify(false);
        Search.Expect('soren' + Domain, '');
    end;

    [Test]
    procedure ReferenceGivesItsPartyVariantAndUnit()
    var
        Other: Record Item;
        Reference: Record "Item Reference";
    begin
        Start();
        Cards.NewItem(Other, 'Other');
        NewReference(Reference, Item."No.", Reference."Reference Type"::Customer, Customer."No.", Unique + '/7');
        NewReference(Reference, Other."No.", Reference."Reference Type"::Vendor, Vendor."No.", Unique + '.7');
        Search.Expect(LowerCase(Unique) + '/7', Item."No." + ' exact itemReference');
        Agent.Expect('data.records.0.matchedBy', '[{"field":"itemReference","value":"' + Unique + '/7","customerNo":"' + Customer."No." +
            '","variantCode":"BLUE","unit":"BOX"}]');
        Search.Expect(Unique + '.7', Other."No." + ' exact itemReference');
        Agent.Expect('data.records.0.matchedBy.0.vendorNo', Vendor."No.");
        Search.Expect(Unique, '');
        Search.TurnOff('vendor');
        Search.Expect(Unique + '.7', '');
        Search.TurnOff('customer');
        Search.Expect(Unique + '/7', '');
    end;

    [Test]
    procedure ReferenceHoldsFromItsFirstDayToItsLast()
    var
        Reference: Record "Item Reference";
    begin
        Start();
        NewReference(Reference, Item."No.", Reference."Reference Type"::" ", '', Unique);
        SetDates(Reference, WorkDate(), WorkDate());
        Search.Expect(Unique, Item."No." + ' exact itemReference');
        SetDates(Reference, WorkDate() + 1, 0D);
        Search.Expect(Unique, '');
        SetDates(Reference, 0D, WorkDate() - 1);
        Search.Expect(Unique, '');
    end;

    [Test]
    procedure SharedReferenceListsEachItemOnceWithAllItsMatches()
    var
        Reference: Record "Item Reference";
    begin
        Start();
        NewItem(Unique + 'B');
        NewItem(Unique + 'A');
        NewItem(Unique);
        NewReference(Reference, Unique + 'B', Reference."Reference Type"::Customer, Customer."No.", Unique);
        NewReference(Reference, Unique + 'A', Reference."Reference Type"::Vendor, Vendor."No.", Unique);
        NewReference(Reference, Unique, Reference."Reference Type"::Customer, Customer."No.", Unique);
        NewReference(Reference, Unique, Reference."Reference Type"::Vendor, Vendor."No.", Unique);
        NewReference(Reference, 'NO SUCH ITEM', Reference."Reference Type"::" ", '', Unique);
        Assert.AreEqual(Unique + ' exact no, ' + Unique + 'A exact itemReference, ' + Unique + 'B exact itemReference', Search.Rows(Unique, '', 1), 'rows');
        Agent.Call('bc_find_records', '{"text":"' + Unique + '"}');
        Agent.ExpectCount('data.records.0.matchedBy', 3);
    end;

    [Test]
    procedure VendorsNumberIsFoundOnTheCardTheUnitAndTheCatalogue()
    var
        ItemVendor: Record "Item Vendor";
        StockkeepingUnit: Record "Stockkeeping Unit";
    begin
        Start();
        Item."Vendor Item No." := 'card ' + Unique;
        Item."Vendor No." := Vendor."No.";
        Item.Modify(false);
        StockkeepingUnit."Item No." := Item."No.";
        StockkeepingUnit."Variant Code" := 'RED';
        StockkeepingUnit."Vendor Item No." := 'unit ' + Unique;
        StockkeepingUnit.Insert(false);
        ItemVendor."Item No." := Item."No.";
        ItemVendor."Vendor No." := 'ANOTHER';
        ItemVendor."Vendor Item No." := 'list ' + Unique;
        ItemVendor.Insert(false);
        Search.Expect('CARD ' + Unique, Item."No." + ' exact vendorItemNo');
        Agent.Expect('data.records.0.matchedBy.0.vendorNo', Vendor."No.");
        Search.Expect('unit ' + Unique, Item."No." + ' exact vendorItemNo');
        Agent.Expect('data.records.0.matchedBy.0.variantCode', 'RED');
        Search.Expect('list ' + Unique, Item."No." + ' exact vendorItemNo');
        Agent.Expect('data.records.0.matchedBy.0.vendorNo', 'ANOTHER');
        Search.Expect('l?st ' + Unique, '');
        Search.TurnOff('vendor');
        Search.Expect('list ' + Unique, '');
    end;

    [Test]
    procedure BarCodeWithOtherLeadingZerosIsFoundButIsNotExact()
    var
        ItemIdentifier: Record "Item Identifier";
        Reference: Record "Item Reference";
    begin
        Start();
        Item.GTIN := '0912345000011';
        Item.Modify(false);
        NewReference(Reference, Item."No.", Reference."Reference Type"::"Bar Code", '', '912345000028');
        NewReference(Reference, Item."No.", Reference."Reference Type"::Customer, Customer."No.", '912345000035');
        ItemIdentifier.Code := '912345000042';
        ItemIdentifier."Item No." := Item."No.";
        ItemIdentifier."Unit of Measure Code" := 'BOX';
        ItemIdentifier.Insert(false);
        Search.Expect('0912345000011', Item."No." + ' exact gtin');
        Search.Expect('912345000011', Item."No." + ' partial gtin');
        Search.Expect('00912345000011', Item."No." + ' similar gtin');
        Search.Expect('0912345000028', Item."No." + ' similar itemReference');
        Search.Expect('0912345000035', '');
        Search.Expect('912345000042', Item."No." + ' exact identifier');
        Agent.Expect('data.records.0.matchedBy.0.unit', 'BOX');
    end;

    [Test]
    procedure TooManyAliasesAreOwnedUpTo()
    var
        Reference: Record "Item Reference";
        Index: Integer;
    begin
        Start();
        for Index := 1 to 100 do
            NewReference(Reference, Item."No.", Reference."Reference Type"::Customer, CopyStr(Format(Index), 1, 20), Unique);
        Search.Expect(Unique, Item."No." + ' exact itemReference');
        Agent.ExpectAbsent('data.incomplete');
        NewReference(Reference, Item."No.", Reference."Reference Type"::Customer, 'ONE MORE', Unique);
        Search.Expect(Unique, Item."No." + ' exact itemReference');
        Assert.Contains(Agent.Read('data.incomplete.0.reason'), 'Too many match by itemReference');
    end;

    [Test]
    procedure DocumentsAreFoundByTheirWholeNumber()
    begin
        Start();
        NewDocuments();
        Assert.AreEqual(Unique + ' exact no, ' + Unique + ' exact no, ' + Unique + ' exact no', Search.Rows(LowerCase(Unique), '', 1), 'pages of one');
        ExpectKinds('salesOrder purchaseQuote postedSalesInvoice');
        Agent.Expect('data.records.0.sellToCustomerNo', Customer."No.");
        Agent.Expect('data.records.1.buyFromVendorNo', Vendor."No.");
        Search.Expect(CopyStr(Unique, 2), '');
        Assert.AreEqual('', Search.Rows(Unique, ',"recordType":"customer"', 5), 'with a type');
        Search.TurnOff('customer');
        ExpectKinds('purchaseQuote');
    end;

    [Test]
    procedure DocumentOfAnotherResponsibilityCentreIsNotFound()
    var
        UserSetup: Record "User Setup";
        Kinds: Text;
    begin
        Start();
        NewDocuments();
        UserSetup."User ID" := CopyStr(UserId(), 1, MaxStrLen(UserSetup."User ID"));
        if not UserSetup.Get(UserSetup."User ID") then
            UserSetup.Insert(false);
        SetCentre(UserSetup, 'ELSEWHERE');
        Kinds := FoundKinds();
        SetCentre(UserSetup, '');
        Assert.AreEqual('purchaseQuote', Kinds, 'kinds');
    end;

    [Test]
    procedure ConfinedAgentSearchesOnlyNumbersAndNames()
    var
        Reference: Record "Item Reference";
    begin
        Start();
        NewDocuments();
        NewReference(Reference, Item."No.", Reference."Reference Type"::" ", '', Unique);
        Customer."E-Mail" := CopyStr('ann' + Domain, 1, 80);
        Customer.Contact := Unique;
        Customer.Modify(false);
        Search.Confine();
        Search.Expect(Unique, '');
        Search.Expect('ann' + Domain, '');
        Assert.Contains(Agent.Read('data.hint'), 'only numbers and names');
        Search.Expect(Customer."No.", Customer."No." + ' exact no');
    end;

    [Test]
    [HandlerFunctions('Approve')]
    procedure WriteCanFollowARowAtOnce()
    var
        Configuration: Record "WMCP Configuration";
        Configurations: Codeunit "WMCP Configurations";
        TestPolicy: Codeunit "WMCP Test Policy";
    begin
        Start();
        NewDocuments();
        Search.Expect(Customer."No.", Customer."No." + ' exact no');
        Agent.ExpectAbsent('data.records.0.record');
        TestPolicy.UseWithTool(Configuration, 'bc_update_fields');
        Configurations.AllowField(Configuration."Code", Database::Customer, 'Phone No.', true);
        Search.Expect(Customer."No.", Customer."No." + ' exact no');
        Agent.WriteTo(Agent.Read('data.records.0.record'), 'bc_update_fields', '"changes":[{"field":"Phone No.","expected":"[blank]","value":"123"}]');
        Customer.Get(Customer."No.");
        Assert.AreEqual('123', Customer."Phone No.", 'phone');
        FoundKinds();
        Assert.IsTrue(Agent.Read('data.records.0.record').StartsWith('36-'), 'the order has a token');
    end;

    [ConfirmHandler]
    procedure Approve(Question: Text[1024]; var Reply: Boolean)
    begin
        Reply := true;
    end;

    local procedure Start()
    begin
        Agent := Search.Start();
        Unique := Cards.NewNo();
        Domain := '@' + LowerCase(Unique) + '.example';
        Cards.NewCustomer(Customer, Cards.NewNo(), 'Buyer');
        Cards.NewVendor(Vendor, 'Supplier');
        Cards.NewItem(Item, 'Article');
    end;

    local procedure NewItem(No: Text)
    var
        Numbered: Record Item;
    begin
        Numbered."No." := CopyStr(No, 1, MaxStrLen(Numbered."No."));
        Numbered.Insert(false);
    end;

    local procedure NewContact(var Contact: Record Contact; Name: Text; CompanyNo: Code[20])
    begin
        Contact."No." := CopyStr(Cards.NewNo() + '|&', 1, MaxStrLen(Contact."No."));
        Contact.Name := CopyStr(Name, 1, MaxStrLen(Contact.Name));
        Contact."Company No." := Contact."No.";
        if CompanyNo <> '' then begin
            Contact.Type := Contact.Type::Person;
            Contact."Company No." := CompanyNo;
        end;
        Contact.Insert(false);
    end;

    local procedure Relate(Contact: Record Contact; Link: Enum "Contact Business Relation Link To Table"; PartyNo: Code[20])
    var
        Relation: Record "Contact Business Relation";
    begin
        Relation."Contact No." := Contact."No.";
        Relation."Business Relation Code" := CopyStr(Format(Link.AsInteger()), 1, MaxStrLen(Relation."Business Relation Code"));
        Relation."Link to Table" := Link;
        Relation."No." := PartyNo;
        Relation.Insert(false);
    end;

    local procedure NewReference(var Reference: Record "Item Reference"; ItemNo: Text; ReferenceType: Enum "Item Reference Type"; PartyNo: Code[20]; ReferenceNo: Text)
    begin
        Clear(Reference);
        Reference."Item No." := CopyStr(ItemNo, 1, MaxStrLen(Reference."Item No."));
        Reference."Variant Code" := 'BLUE';
        Reference."Unit of Measure" := 'BOX';
        Reference."Reference Type" := ReferenceType;
        Reference."Reference Type No." := PartyNo;
        Reference."Reference No." := CopyStr(ReferenceNo, 1, MaxStrLen(Reference."Reference No."));
        Reference.Insert(false);
    end;

    local procedure SetDates(var Reference: Record "Item Reference"; FirstDay: Date; LastDay: Date)
    begin
        Reference."Starting Date" := FirstDay;
        Reference."Ending Date" := LastDay;
        Reference.Modify(false);
    end;

    local procedure SetCentre(var UserSetup: Record "User Setup"; Centre: Code[10])
    begin
        UserSetup."Sales Resp. Ctr. Filter" := Centre;
        UserSetup.Modify(false);
    end;

    local procedure NewDocuments()
    var
        PurchaseHeader: Record "Purchase Header";
        SalesHeader: Record "Sales Header";
        SalesInvoiceHeader: Record "Sales Invoice Header";
        Setup: Codeunit "WMCP Test Setup";
    begin
        Setup.Initialize();
        SalesHeader."Document Type" := SalesHeader."Document Type"::Order;
        SalesHeader."No." := Unique;
        SalesHeader."Sell-to Customer No." := Customer."No.";
        SalesHeader.Insert(false);
        PurchaseHeader."No." := Unique;
        PurchaseHeader."Buy-from Vendor No." := Vendor."No.";
        PurchaseHeader.Insert(false);
        SalesInvoiceHeader."No." := Unique;
        SalesInvoiceHeader.Insert(false);
    end;

    local procedure ExpectKinds(Expected: Text)
    begin
        Assert.AreEqual(Expected, FoundKinds(), 'kinds');
    end;

    local procedure FoundKinds() Kinds: Text
    var
        Index: Integer;
    begin
        Agent.Call('bc_find_records', '{"text":"' + Unique + '"}');
        for Index := 0 to 3 do
            Kinds += ' ' + Agent.Read('data.records.' + Format(Index) + '.documentKind');
        Kinds := Kinds.Replace(' (absent)', '').Trim();
    end;
}
