namespace BCWebMCP.Test;

using Microsoft.Inventory.Item;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;

/// <summary>Bare master records, for tests that post nothing.</summary>
codeunit 77305 "WMCP Test Cards"
{
    procedure NewNo(): Code[20]
    begin
        exit(CopyStr('T' + DelChr(Format(CreateGuid()), '=', '{-}'), 1, 12));
    end;

    procedure NewCustomer(var Customer: Record Customer; No: Text; Name: Text)
    begin
        Clear(Customer);
        Customer."No." := CopyStr(No, 1, MaxStrLen(Customer."No."));
        Customer.Name := CopyStr(Name, 1, MaxStrLen(Customer.Name));
        Customer.City := 'Ely';
        Customer.Insert(false);
    end;

    procedure NewVendor(var Vendor: Record Vendor; Name: Text)
    begin
        Clear(Vendor);
        Vendor."No." := NewNo();
        Vendor.Name := CopyStr(Name, 1, MaxStrLen(Vendor.Name));
        Vendor.Insert(false);
    end;

    procedure NewItem(var Item: Record Item; Description: Text)
    begin
        Clear(Item);
        Item."No." := NewNo();
        Item.Description := CopyStr(Description, 1, MaxStrLen(Item.Description));
        Item.Insert(false);
    end;

    procedure OpenNewCustomer(var Agent: Codeunit "WMCP Test Agent"; var Customer: Record Customer)
    begin
        Clear(Agent);
        NewCustomer(Customer, NewNo(), 'Alder Joinery');
        Agent.OpenCard(Page::"Customer Card", Customer);
    end;
}
