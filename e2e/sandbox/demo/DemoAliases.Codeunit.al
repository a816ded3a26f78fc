namespace Demo;

using Microsoft.CRM.BusinessRelation;
using Microsoft.CRM.Contact;
using Microsoft.Inventory.Item;
using Microsoft.Inventory.Item.Catalog;
using Microsoft.Inventory.Item.Substitution;
using Microsoft.Sales.Customer;

/// Dunlin Outfitters' buyer, shops and article numbers, and what else items go by.
codeunit 50034 "Demo Aliases"
{
    procedure Create()
    var
        Item: Record Item;
        ItemSubstitution: Record "Item Substitution";
        ItemVendor: Record "Item Vendor";
    begin
        AddBuyer();
        AddShipTo('HARBOUR', '3 Quay Street', 'Hull');
        AddShipTo('YORK', '18 Minster Walk', 'York');
        AddReference('DUN/4471', '1100', 'BLUE', 'PCS');
        AddReference('DUN/5120', '1200', '', 'BOX');

        Item.Get('1200');
        Item.GTIN := '2000000012001';
        Item.Modify();
        ItemVendor."Vendor No." := '10000';
        ItemVendor."Item No." := '1000';
        ItemVendor."Vendor Item No." := 'IW-D140';
        ItemVendor.Insert();
        ItemSubstitution."No." := '1500-A';
        ItemSubstitution."Substitute No." := '1500-AX';
        ItemSubstitution.Insert();
    end;

    local procedure AddBuyer()
    var
        Contact: Record Contact;
        Relation: Record "Contact Business Relation";
    begin
        Contact."No." := 'CT-DUNLIN';
        Contact."Company No." := 'CT-DUNLIN';
        Contact.Name := 'Dunlin Outfitters';
        Contact.Insert();
        Relation."Contact No." := 'CT-DUNLIN';
        Relation."Business Relation Code" := 'CUST';
        Relation."Link to Table" := Relation."Link to Table"::Customer;
        Relation."No." := '40000';
        Relation.Insert();
        Contact."No." := 'CT-BUYER';
        Contact.Type := Contact.Type::Person;
        Contact.Name := 'Maren Sørlie';
        Contact."E-Mail" := 'maren@dunlin.example';
        Contact.Insert();
    end;

    local procedure AddShipTo(ShipToCode: Code[10]; Address: Text[100]; City: Text[30])
    var
        ShipToAddress: Record "Ship-to Address";
    begin
        ShipToAddress."Customer No." := '40000';
        ShipToAddress.Code := ShipToCode;
        ShipToAddress.Name := 'Dunlin Outfitters';
        ShipToAddress.Address := Address;
        ShipToAddress.City := City;
        ShipToAddress.Insert();
    end;

    local procedure AddReference(ReferenceNo: Code[50]; ItemNo: Code[20]; VariantCode: Code[10]; UnitCode: Code[10])
    var
        ItemReference: Record "Item Reference";
    begin
        ItemReference."Item No." := ItemNo;
        ItemReference."Variant Code" := VariantCode;
        ItemReference."Unit of Measure" := UnitCode;
        ItemReference."Reference Type" := ItemReference."Reference Type"::Customer;
        ItemReference."Reference Type No." := '40000';
        ItemReference."Reference No." := ReferenceNo;
        ItemReference.Insert();
    end;
}
