namespace BCWebMCP.Test;

using Microsoft.Inventory.Item;
using Microsoft.Inventory.Item.Catalog;
using Microsoft.Inventory.Item.Substitution;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;

codeunit 77534 "WMCP Related Lists Test"
{
    Subtype = Test;
    TestPermissions = Disabled;

    var
        Customer: Record Customer;
        Item: Record Item;
        Vendor: Record Vendor;
        Agent: Codeunit "WMCP Test Agent";
        Assert: Codeunit "WMCP Assert";
        Masters: Codeunit "WMCP Test Masters";
        Search: Codeunit "WMCP Test Search";

    [Test]
    procedure DefaultShipToComesFirstAndOutlastsTheCut()
    var
        Index: Integer;
    begin
        Start();
        ReadCustomer();
        Agent.ExpectAbsent('data.shipToAddresses');
        for Index := 11 to 35 do
            AddShipTo('S' + Format(Index));
        ReadCustomer();
        Agent.ExpectCount('data.shipToAddresses', 25);
        Agent.Expect('data.shipToAddresses.0', '{"shipToCode":"S11","isDefault":false,"address":"Dock S11"}');
        Agent.ExpectAbsent('data.incomplete');

        AddShipTo('ZZ');
        Customer."Ship-to Code" := 'ZZ';
        Customer.Modify(false);
        ReadCustomer();
        Agent.ExpectCount('data.shipToAddresses', 25);
        Agent.Expect('data.shipToAddresses.0', '{"shipToCode":"ZZ","isDefault":true,"address":"Dock ZZ"}');
        Agent.Expect('data.shipToAddresses.24.shipToCode', 'S34');
        Agent.Expect('data.incomplete.0.figures', 'shipToAddresses');
        Assert.Contains(Agent.Read('data.incomplete.0.reason'), '25 of 26');
    end;

    [Test]
    procedure ItemListsItsUnitsAndVariants()
    var
        Index: Integer;
    begin
        Start();
        Masters.AddUnit(Item."No.", 'BOX', 12);
        Masters.AddVariant(Item."No.", 'BLUE', false);
        Masters.AddVariant(Item."No.", 'PLUM', true);
        ReadItem();
        Agent.Expect('data.units', '[{"unit":"BOX","holds":{"quantity":"12","unit":"PCS"}},{"unit":"PCS","holds":{"quantity":"1","unit":"PCS"}}]');
        Agent.Expect('data.variants', '[{"variantCode":"BLUE","blocked":false},{"variantCode":"PLUM","blocked":true}]');
        Agent.ExpectAbsent('data.substitutes');
        Agent.ExpectAbsent('data.vendor');
        for Index := 1 to 24 do
            Masters.AddVariant(Item."No.", CopyStr(Format(Index), 1, 10), false);
        ReadItem();
        Agent.ExpectCount('data.variants', 25);
        Agent.Expect('data.incomplete.0.figures', 'variants');
    end;

    [Test]
    procedure SubstitutesSayWhatTheyAreAndWhetherTheyAreBlocked()
    var
        Other: Record Item;
    begin
        Start();
        Masters.CreateItem(Other);
        Other."Sales Blocked" := true;
        Other.Modify(false);
        AddSubstitute('', "Item Substitute Type"::Item, Other."No.");
        AddSubstitute('RED', "Item Substitute Type"::"Nonstock Item", 'NS1');
        ReadItem();
        Agent.Expect('data.substitutes', '[{"itemNo":"' + Other."No." + '","description":"' + Other.Description + '","blocked":false,"salesBlocked":true},' +
            '{"forVariantCode":"RED","catalogItemNo":"NS1","description":"As listed"}]');
    end;

    [Test]
    procedure VendorsCatalogueComesBeforeTheCards()
    var
        ItemVendor: Record "Item Vendor";
    begin
        Start();
        BuyFromVendor();
        ReadItem();
        Agent.Expect('data.vendor', '{"no":"' + Vendor."No." + '","name":"' + Vendor.Name + '","blocked":"","vendorItemNo":"on card","leadTime":"3W"}');
        ItemVendor."Item No." := Item."No.";
        ItemVendor."Vendor No." := Vendor."No.";
        ItemVendor."Vendor Item No." := 'in catalogue';
        Evaluate(ItemVendor."Lead Time Calculation", '<5D>');
        ItemVendor.Insert(false);
        ReadItem();
        Agent.Expect('data.vendor.vendorItemNo', 'in catalogue');
        Agent.Expect('data.vendor.leadTime', '5D');
    end;

    [Test]
    procedure PolicyKeepsOtherRecordsOutOfAnItem()
    begin
        Start();
        BuyFromVendor();
        AddSubstitute('', "Item Substitute Type"::"Nonstock Item", 'NS1');
        Search.TurnOff('vendor');
        ReadItem();
        Agent.ExpectAbsent('data.vendor');
        Agent.Expect('data.missing.0.figures', 'vendor');
        Search.Confine();
        Clear(Agent);
        Agent.OpenCard(Page::"Item Card", Item);
        ReadItem();
        Agent.ExpectCount('data.units', 1);
        Agent.ExpectAbsent('data.substitutes');
        Agent.Expect('data.missing.0.figures', 'substitutes, vendor');
    end;

    local procedure Start()
    begin
        Agent := Search.Start();
        Masters.CreateCustomer(Customer);
        Masters.CreateItem(Item);
    end;

    local procedure BuyFromVendor()
    begin
        Masters.CreateVendor(Vendor);
        Evaluate(Vendor."Lead Time Calculation", '<3W>');
        Vendor.Modify(false);
        Item."Vendor No." := Vendor."No.";
        Item."Vendor Item No." := 'on card';
        Item.Modify(false);
    end;

    local procedure AddShipTo(ShipToCode: Text)
    var
        ShipTo: Record "Ship-to Address";
    begin
        ShipTo."Customer No." := Customer."No.";
        ShipTo.Code := CopyStr(ShipToCode, 1, MaxStrLen(ShipTo.Code));
        ShipTo.Address := 'Dock ' + ShipTo.Code;
        ShipTo.Insert(false);
    end;

    local procedure AddSubstitute(VariantCode: Code[10]; SubstituteType: Enum "Item Substitute Type"; SubstituteNo: Code[20])
    var
        Substitution: Record "Item Substitution";
    begin
        Substitution."No." := Item."No.";
        Substitution."Variant Code" := VariantCode;
        Substitution."Substitute Type" := SubstituteType;
        Substitution."Substitute No." := SubstituteNo;
        Substitution.Description := 'As listed';
        Substitution.Insert(false);
    end;

    local procedure ReadCustomer()
    begin
        Agent.Call('bc_get_record_info', '{"recordType":"customer","no":"' + Customer."No." + '"}');
    end;

    local procedure ReadItem()
    begin
        Agent.Call('bc_get_record_info', '{"recordType":"item","no":"' + Item."No." + '"}');
    end;
}
