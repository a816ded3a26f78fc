namespace BCWebMCP.Test;

using Microsoft.CRM.BusinessRelation;
using Microsoft.CRM.Contact;
using Microsoft.Finance.Deferral;
using Microsoft.Finance.SalesTax;
using Microsoft.Finance.VAT.Registration;
using Microsoft.Foundation.PaymentTerms;
using Microsoft.Inventory.Item;
using Microsoft.Inventory.Location;
using Microsoft.Inventory.Planning;
using Microsoft.Purchases.Document;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;

/// <summary>What Business Central checks or does for a field only when it is typed.</summary>
codeunit 77359 "WMCP Field Guards Test"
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
        Sales: Codeunit "WMCP Test Sales";
        Scenes: Codeunit "WMCP Test Scenes";
        Setup: Codeunit "WMCP Test Setup";

    [Test]
    [HandlerFunctions('SayYes')]
    procedure ReleasedDocumentKeepsItsTermsAndDiscount()
    var
        PaymentTerms: Record "Payment Terms";
    begin
        PaymentTerms.Code := Setup.NewCode();
        PaymentTerms.Insert(false);
        StartSale("Sales Document Type"::Order);
        SalesHeader.Status := SalesHeader.Status::Released;
        SalesHeader.Modify(false);
        Edits.Update('Payment Terms Code', PaymentTerms.Code);
        Edits.ExpectRefused('Released');
        Edits.Update('Payment Discount %', '2');
        Edits.ExpectRefused('Released');
        StartPurchase("Purchase Document Type"::Order);
        PurchaseHeader.Status := PurchaseHeader.Status::Released;
        PurchaseHeader.Modify(false);
        Edits.Update('Payment Terms Code', PaymentTerms.Code);
        Edits.ExpectRefused('Released');
        Edits.Update('Document Date', Days.Iso(1));
        Edits.ExpectShown('Due Date');
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure NewSalespersonShowsTheDimensionsThatComeAndGo()
    var
        LocationCode: Code[10];
        DimensionCode: Code[20];
    begin
        StartSale("Sales Document Type"::Order);
        DimensionCode := Scenes.CreateDimension();
        SalesHeader."Dimension Set ID" := Scenes.DimensionSetOf(DimensionCode, 'A');
        SalesHeader.Modify(false);
        SalesLine."Dimension Set ID" := SalesHeader."Dimension Set ID";
        SalesLine.Modify(false);
        Edits.Update('Salesperson Code', Scenes.CreateSalesperson());
        Edits.ExpectShown('"Dimension ' + DimensionCode + ': A → (blank)');
        Edits.ExpectShown('· Dimension ' + DimensionCode + ': A → (blank)');
        Edits.Expect('data.dimensionChanges', '[{"dimension":"' + DimensionCode + '","before":"A","after":""}]');
        LocationCode := Setup.CreateLocation(false);
        Scenes.SetDefault(Database::Location, LocationCode, DimensionCode, 'B');
        Edits.Update('Location Code', LocationCode);
        Edits.ExpectShown('Dimension ' + DimensionCode + ': (blank) → B');
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure LinkedContactFollowsAndIsNamed()
    var
        Contact: Record Contact;
        Customer: Record Customer;
        Vendor: Record Vendor;
    begin
        Masters.CreateCustomer(Customer);
        Masters.CreateVendor(Vendor);
        Scenes.CreateContact(Contact);
        Scenes.Link(Contact, "Contact Business Relation Link To Table"::Customer, Customer."No.");
        Scenes.Link(Contact, "Contact Business Relation Link To Table"::Vendor, Vendor."No.");
        Edits.Open(Page::"Customer Card", Customer);
        Edits.Update('E-Mail', 'orders@example.com');
        Edits.ExpectShown('Contact ' + Contact."No." + ' changes too');
        Edits.ExpectShown('Vendor ' + Vendor."No." + ' has the same contact');
        Contact.Get(Contact."No.");
        Contact.TestField("E-Mail", 'orders@example.com');
        Vendor.Get(Vendor."No.");
        Vendor.TestField("E-Mail", 'orders@example.com');
        Edits.Update('Credit Limit (LCY)', '100');
        Edits.ExpectNotShown('Contact');
        Edits.Open(Page::"Vendor Card", Vendor);
        Edits.Update('Address', '1 Mill Lane');
        Edits.ExpectShown('Customer ' + Customer."No." + ' has the same contact');
        Contact.Get(Contact."No.");
        Contact.TestField(Address, '1 Mill Lane');
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure FillingAnEmptyContactCreatesThePerson()
    var
        Contact: Record Contact;
        Customer: Record Customer;
        PersonContact: Record Contact;
    begin
        Masters.CreateCustomer(Customer);
        Scenes.CreateContact(Contact);
        Scenes.Link(Contact, "Contact Business Relation Link To Table"::Customer, Customer."No.");
        Edits.Open(Page::"Customer Card", Customer);
        Edits.Update('Contact', 'Robin Hale');
        Edits.ExpectShown('A new contact is created');
        Customer.Get(Customer."No.");
        PersonContact.Get(Customer."Primary Contact No.");
        PersonContact.TestField(Name, 'Robin Hale');
        PersonContact.TestField("Company No.", Contact."No.");
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure PurchaseLinesFollowTheOrderDate()
    begin
        StartPurchase("Purchase Document Type"::Order);
        Edits.Update('Order Date', Days.Iso(4));
        Edits.ExpectShown('· Expected Receipt Date');
        PurchaseLine.Get(PurchaseLine."Document Type", PurchaseLine."Document No.", PurchaseLine."Line No.");
        PurchaseLine.TestField("Order Date", WorkDate() + 4);
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure ShipToAddressChangesUnlessItRebuildsTheLines()
    var
        ShipToAddress: Record "Ship-to Address";
        TaxArea: Record "Tax Area";
    begin
        StartSale("Sales Document Type"::Order);
        Edits.Update('Ship-to Address', '2 Quay Street');
        Edits.ExpectShown('→ 2 Quay Street');
        ShipToAddress."Customer No." := SalesHeader."Sell-to Customer No.";
        ShipToAddress.Code := 'YARD';
        ShipToAddress.Address := '3 Yard Road';
        ShipToAddress.Insert(false);
        Edits.Update('Ship-to Code', 'YARD');
        Edits.ExpectShown('2 Quay Street → 3 Yard Road');
        TaxArea.Code := Setup.NewCode();
        TaxArea.Insert(false);
        ShipToAddress.Code := 'ABROAD';
        ShipToAddress."Tax Area Code" := TaxArea.Code;
        ShipToAddress.Insert(false);
        Edits.Update('Ship-to Code', 'ABROAD');
        Edits.ExpectRefused('delete the lines');
    end;

    [Test]
    procedure AlternativeVatRegistrationKeepsTheAddressForThePerson()
    var
        AltCustVATReg: Record "Alt. Cust. VAT Reg.";
        Customer: Record Customer;
    begin
        StartSale("Sales Document Type"::Order);
        Customer.Get(SalesHeader."Sell-to Customer No.");
        AltCustVATReg."Customer No." := Customer."No.";
        AltCustVATReg.Insert(false);
        Edits.Update('Ship-to Country/Region Code', 'SE');
        Edits.ExpectRefused('alternative VAT');
        Edits.Open(Page::"Customer Card", Customer);
        Edits.Update('City', 'Lund');
        Edits.ExpectRefused('alternative VAT');
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure PostingDateNeedsARateAndNamesDeferrals()
    var
        Customer: Record Customer;
        DeferralHeader: Record "Deferral Header";
    begin
        Masters.CreateCustomer(Customer);
        Customer."Currency Code" := Setup.CreateCurrency(2);
        Customer.Modify(false);
        Sales.CreateHeader(SalesHeader, "Sales Document Type"::Invoice, Customer."No.", 0);
        Edits.Open(Page::"Sales Invoice", SalesHeader);
        Edits.Update('Posting Date', Days.Iso(-1001));
        Edits.ExpectRefused('no exchange rate');
        DeferralHeader."Deferral Doc. Type" := DeferralHeader."Deferral Doc. Type"::Sales;
        DeferralHeader."Document Type" := SalesHeader."Document Type".AsInteger();
        DeferralHeader."Document No." := SalesHeader."No.";
        DeferralHeader.Insert(false);
        Edits.Update('Posting Date', Days.Iso(1));
        Edits.ExpectShown('deferral schedules');
    end;

    [Test]
    procedure ValuesThatAPageWouldNotTakeAreRefused()
    var
        Customer: Record Customer;
        Item: Record Item;
    begin
        Masters.CreateItem(Item);
        Edits.Open(Page::"Item Card", Item);
        Edits.Update('Unit Price', '-1');
        Edits.ExpectInvalid('0 or more');
        Edits.Update('Safety Stock Quantity', '-1');
        Edits.ExpectInvalid('0 or more');
        Masters.CreateCustomer(Customer);
        Edits.Open(Page::"Customer Card", Customer);
        Edits.Update('Credit Limit (LCY)', '10.001');
        Edits.ExpectInvalid('at most 2 decimals');
        Edits.Update('City', 'L*');
        Edits.ExpectInvalid('search');
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure NewReorderPointMarksTheItemForPlanning()
    var
        Item: Record Item;
        PlanningAssignment: Record "Planning Assignment";
    begin
        Masters.CreateItem(Item);
        Item."Reordering Policy" := Item."Reordering Policy"::"Fixed Reorder Qty.";
        Item.Modify(false);
        Edits.Open(Page::"Item Card", Item);
        Edits.Update('Reorder Point', '5');
        Edits.ExpectShown('0 → 5');
        PlanningAssignment.SetRange("Item No.", Item."No.");
        PlanningAssignment.SetRange("Net Change Planning", true);
        Assert.IsTrue(not PlanningAssignment.IsEmpty(), 'the item is marked');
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
