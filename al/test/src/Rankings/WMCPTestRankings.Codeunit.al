namespace BCWebMCP.Test;

using Microsoft.Inventory.Item;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;

/// <summary>Makes records whose numbers come after all others, so that a list from Prefix holds only one test's.</summary>
codeunit 77500 "WMCP Test Rankings"
{
    Access = Internal;

    var
        Masters: Codeunit "WMCP Test Masters";
        Prefix: Text;

    procedure Start()
    var
        Customer: Record Customer;
        Item: Record Item;
        Vendor: Record Vendor;
    begin
        Prefix := 'ZZ' + Format(1000000 + Customer.Count() + Vendor.Count() + Item.Count(), 0, 9);
    end;

    procedure NumberOf(Letter: Text): Code[20]
    begin
        exit(CopyStr(Prefix + Letter, 1, 20));
    end;

    procedure NewCustomer(var Customer: Record Customer; Letter: Text; CreditLimit: Decimal)
    begin
        Masters.CreateCustomer(Customer);
        Customer."No." := NumberOf(Letter);
        Customer."Credit Limit (LCY)" := CreditLimit;
        Customer.Insert(false);
    end;

    procedure NewVendor(var Vendor: Record Vendor; Letter: Text)
    begin
        Masters.CreateVendor(Vendor);
        Vendor."No." := NumberOf(Letter);
        Vendor.Insert(false);
    end;

    procedure NewItem(var Item: Record Item; Letter: Text)
    begin
        Masters.CreateItem(Item);
        Item."No." := NumberOf(Letter);
        Item.Insert(false);
        Masters.AddUnit(Item."No.", Item."Base Unit of Measure", 1);
    end;

    /// <summary>Members are further arguments, as JSON without the braces.</summary>
    procedure Ask(Agent: Codeunit "WMCP Test Agent"; RecordType: Text; Members: Text)
    begin
        Agent.OpenWorkspace();
        Agent.Call('bc_list_records', '{' + DelChr('"recordType":"' + RecordType + '","fromNo":"' + Prefix + '",' + Members, '>', ',') + '}');
    end;

    procedure ExpectOrder(Agent: Codeunit "WMCP Test Agent"; Letters: Text)
    var
        Index: Integer;
    begin
        Agent.ExpectCount('data.records', StrLen(Letters));
        for Index := 1 to StrLen(Letters) do
            Agent.Expect('data.records.' + Format(Index - 1, 0, 9) + '.no', NumberOf(CopyStr(Letters, Index, 1)));
    end;
}
