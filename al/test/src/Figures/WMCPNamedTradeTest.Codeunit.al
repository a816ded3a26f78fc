namespace BCWebMCP.Test;

using BCWebMCP;
using Microsoft.Inventory.Item;
using Microsoft.Pricing.PriceList;
using Microsoft.Pricing.Source;
using Microsoft.Purchases.Document;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;

/// <summary>Credit, price and availability for a record that is not open. The item costs the customer 80, and us 45.</summary>
codeunit 77530 "WMCP Named Trade Test"
{
    Subtype = Test;
    TestPermissions = Disabled;

    var
        Configuration: Record "WMCP Configuration";
        Customer: Record Customer;
        Item: Record Item;
        Vendor: Record Vendor;
        Agent: Codeunit "WMCP Test Agent";
        Assert: Codeunit "WMCP Assert";
        Configurations: Codeunit "WMCP Configurations";
        Masters: Codeunit "WMCP Test Masters";

    [Test]
    procedure CreditOfANamedCustomerIsItsPayersAndIsAuditedAsNamed()
    var
        Branch: Record Customer;
        Journals: Codeunit "WMCP Test Journals";
    begin
        Start();
        Journals.UseCustomer(Customer);
        Journals.Invoice(-5, 20, 300);
        Masters.CreateCustomerBilledTo(Branch, Customer."No.");
        Agent.Call('bc_check_credit', '{"amount":50,' + Named('customer', Branch."No.") + '}');
        Agent.Expect('data.billToCustomerNo', Customer."No.");
        Agent.ExpectAmount('data.exposureAfter', 350);
        ExpectAbout(Branch."No.");
        Agent.Call('bc_check_credit', '');
        Agent.ExpectError('NO_CURRENT_RECORD');
    end;

    [Test]
    procedure NamedCustomerTakesNothingFromTheOpenQuote()
    var
        Other: Record Customer;
        Quote: Record "Sales Header";
        Sales: Codeunit "WMCP Test Sales";
    begin
        Start();
        Masters.CreateCustomer(Other);
        Sales.CreateDocument(Quote, Quote."Document Type"::Quote, Other."No.", Item."No.", 3);
        Clear(Agent);
        Agent.OpenCard(Page::"Sales Quote", Quote);
        Agent.Call('bc_check_credit', '{' + Named('customer', Customer."No.") + '}');
        Agent.ExpectAmount('data.proposed', 0);
        AskPrice(Named('customer', Customer."No.") + ',' + OfItem());
        Agent.ExpectAmount('data.unitPrice', 80);
        AskPrice(OfItem());
        Agent.ExpectAmount('data.unitPrice', 100);
        Agent.Expect('context.record', Agent.RecordToken());
    end;

    [Test]
    procedure PriceFollowsTheNamedCustomerVendorOrItem()
    begin
        Start();
        AskPrice(Named('customer', Customer."No.") + ',' + OfItem());
        Agent.ExpectAmount('data.unitPrice', 80);
        ExpectAbout(Customer."No.");
        AskPrice(Named('vendor', Vendor."No.") + ',' + OfItem());
        Agent.ExpectAmount('data.unitPrice', 45);
        ExpectAbout(Vendor."No.");
        AskPrice(Named('item', Item."No."));
        Agent.ExpectAmount('data.unitPrice', 100);
        AskPrice(Named('item', Item."No.") + ',"customerNo":"' + Customer."No." + '"');
        Agent.ExpectAmount('data.unitPrice', 80);
        ExpectAbout(Item."No.");
        AskPrice(OfItem() + ',"vendorNo":"' + Vendor."No." + '"');
        Agent.ExpectAmount('data.unitPrice', 45);
        ExpectAbout(Item."No.");
    end;

    [Test]
    procedure PriceForNobodyInParticularMustBeAskedFor()
    begin
        Start();
        AskPrice(OfItem());
        Agent.ExpectError('INVALID_ARGUMENTS');
        Assert.Contains(Agent.Read('error.hint'), 'customerNo');
    end;

    [Test]
    procedure ArgumentThatDoesNotApplyIsRefused()
    begin
        Start();
        AskPrice(Named('customer', Customer."No."));
        Agent.ExpectError('INVALID_ARGUMENTS');
        AskPrice(Named('customer', Customer."No.") + ',' + OfItem() + ',"vendorNo":"' + Vendor."No." + '"');
        Agent.ExpectError('INVALID_ARGUMENTS');
        AskAvailability(Named('item', Item."No.") + ',"itemNo":"ANOTHER"');
        Agent.ExpectError('INVALID_ARGUMENTS');
        Clear(Agent);
        Agent.OpenCard(Page::"Vendor Card", Vendor);
        AskPrice(OfItem() + ',"customerNo":"' + Customer."No." + '"');
        Agent.ExpectError('INVALID_ARGUMENTS');
        AskAvailability('');
        Agent.ExpectError('INVALID_ARGUMENTS');
    end;

    [Test]
    procedure AvailabilityNeedsOnlyTheItemAndTakesANamedCustomersLocation()
    var
        Journals: Codeunit "WMCP Test Journals";
        Setup: Codeunit "WMCP Test Setup";
    begin
        Start();
        Customer."Location Code" := Setup.CreateLocation(false);
        Customer.Modify(false);
        Journals.AddStock(Item."No.", '', Customer."Location Code", -1, 7);
        Journals.AddStock(Item."No.", '', '', -1, 5);
        AskAvailability(OfItem());
        Agent.ExpectQuantity('data.availableToPromise', 12);
        ExpectAbout(Item."No.");
        AskAvailability(Named('customer', Customer."No.") + ',' + OfItem());
        Agent.ExpectQuantity('data.availableToPromise', 7);
        ExpectAbout(Customer."No.");
        AskAvailability('');
        Agent.ExpectError('NO_CURRENT_RECORD');
    end;

    [Test]
    procedure ConfinedAgentAsksOnlyFromTheOpenRecord()
    begin
        Start();
        Configurations.Confine(Configuration, true);
        Configuration.Modify(true);
        AskAvailability(OfItem());
        Agent.ExpectError('BLOCKED_BY_POLICY');
        Clear(Agent);
        Agent.OpenCard(Page::"Customer Card", Customer);
        AskPrice(OfItem());
        Agent.ExpectAmount('data.unitPrice', 80);
        AskPrice(Named('vendor', Vendor."No.") + ',' + OfItem());
        Agent.ExpectError('BLOCKED_BY_POLICY');
    end;

    [Test]
    procedure TypeThatIsOffIsClosedToEveryArgument()
    begin
        Start();
        Configurations.SwitchTool(Configuration."Code", 'recordType.customer', false);
        AskPrice(Named('item', Item."No.") + ',"customerNo":"' + Customer."No." + '"');
        Agent.ExpectError('BLOCKED_BY_POLICY');
        Configurations.SwitchTool(Configuration."Code", 'recordType.vendor', false);
        AskPrice(Named('item', Item."No.") + ',"vendorNo":"' + Vendor."No." + '"');
        Agent.ExpectError('BLOCKED_BY_POLICY');
        Configurations.SwitchTool(Configuration."Code", 'recordType.vendor', true);
        Configurations.SwitchTool(Configuration."Code", 'recordType.item', false);
        AskPrice(Named('vendor', Vendor."No.") + ',' + OfItem());
        Agent.ExpectError('BLOCKED_BY_POLICY');
        AskAvailability(OfItem());
        Agent.ExpectError('BLOCKED_BY_POLICY');
    end;

    [Test]
    procedure SupplyNamesNoOrderWhileVendorsAreOff()
    var
        PurchaseHeader: Record "Purchase Header";
        Purchases: Codeunit "WMCP Test Purchases";
    begin
        Start();
        Purchases.CreateDocument(PurchaseHeader, PurchaseHeader."Document Type"::Order, Vendor."No.", Item."No.", 4);
        AskAvailability(OfItem());
        Agent.Expect('data.purchaseOrders.0.no', PurchaseHeader."No.");
        Configurations.SwitchTool(Configuration."Code", 'recordType.vendor', false);
        AskAvailability(OfItem());
        Agent.ExpectQuantity('data.purchaseOrders.0.outstanding', 4);
        Agent.ExpectAbsent('data.purchaseOrders.0.no');
        Agent.ExpectAbsent('data.purchaseOrders.0.vendorNo');
    end;

    local procedure Start()
    var
        PriceListLine: Record "Price List Line";
        TestPolicy: Codeunit "WMCP Test Policy";
    begin
        TestPolicy.UseFresh(Configuration);
        Masters.CreateCustomer(Customer);
        Masters.CreateVendor(Vendor);
        Masters.CreateItem(Item);
        Masters.AddPrice(PriceListLine, "Price Source Type"::Customer, Customer."No.", Item."No.", 0, 80);
        Masters.AddPrice(PriceListLine, "Price Source Type"::Vendor, Vendor."No.", Item."No.", 0, 45);
        Clear(Agent);
        Agent.OpenWorkspace();
    end;

    local procedure Named(RecordType: Text; No: Text): Text
    begin
        exit('"recordType":"' + RecordType + '","no":"' + No + '"');
    end;

    local procedure OfItem(): Text
    begin
        exit('"itemNo":"' + Item."No." + '"');
    end;

    local procedure AskPrice(Members: Text)
    begin
        Agent.Call('bc_get_price', '{' + Members + '}');
    end;

    local procedure AskAvailability(Members: Text)
    begin
        Agent.Call('bc_check_item_availability', '{' + Members + '}');
    end;

    local procedure ExpectAbout(No: Text)
    var
        AuditEntry: Record "WMCP Audit Entry";
    begin
        Assert.Contains(Agent.Read('context.recordName'), No);
        AuditEntry.FindLast();
        Assert.AreEqual(Agent.Read('context.record'), AuditEntry."Record Token", 'audited record');
    end;
}
