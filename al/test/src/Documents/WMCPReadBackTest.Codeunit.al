namespace BCWebMCP.Test;

using BCWebMCP;
using Microsoft.Inventory.Item;
using Microsoft.Purchases.Document;
using Microsoft.Purchases.History;
using Microsoft.Purchases.Payables;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;
using Microsoft.Sales.History;
using Microsoft.Sales.Receivables;

/// <summary>What an agent can write, or a person can hold, a read tool shows.</summary>
codeunit 77337 "WMCP Read Back Test"
{
    Permissions =
        tabledata "Cust. Ledger Entry" = rm,
        tabledata "Vendor Ledger Entry" = rm;
    Subtype = Test;
    TestPermissions = Disabled;

    var
        Agent: Codeunit "WMCP Test Agent";
        Assert: Codeunit "WMCP Assert";
        Masters: Codeunit "WMCP Test Masters";
        Purchases: Codeunit "WMCP Test Purchases";
        Sales: Codeunit "WMCP Test Sales";

    [Test]
    procedure EveryWritableFieldOfADocumentIsRead()
    var
        Customer: Record Customer;
        PurchaseHeader: Record "Purchase Header";
        SalesHeader: Record "Sales Header";
        Vendor: Record Vendor;
    begin
        Masters.CreateCustomer(Customer);
        Sales.CreateHeader(SalesHeader, SalesHeader."Document Type"::Order, Customer."No.", 0);
        ExpectAllRead(Page::"Sales Order", SalesHeader, 'bc_get_document');
        Masters.CreateVendor(Vendor);
        Purchases.CreateHeader(PurchaseHeader, PurchaseHeader."Document Type"::Order, Vendor."No.", 0);
        ExpectAllRead(Page::"Purchase Order", PurchaseHeader, 'bc_get_document');
    end;

    [Test]
    procedure EveryWritableFieldOfACardIsRead()
    var
        Customer: Record Customer;
        Item: Record Item;
        Vendor: Record Vendor;
    begin
        Masters.CreateCustomer(Customer);
        ExpectAllRead(Page::"Customer Card", Customer, 'bc_get_record_info,bc_get_financial_info');
        Masters.CreateVendor(Vendor);
        ExpectAllRead(Page::"Vendor Card", Vendor, 'bc_get_record_info,bc_get_financial_info');
        Masters.CreateItem(Item);
        ExpectAllRead(Page::"Item Card", Item, 'bc_get_record_info,bc_get_financial_info');
    end;

    [Test]
    procedure APostedSalesInvoiceHasTheHoldOfItsEntry()
    var
        CustLedgerEntry: Record "Cust. Ledger Entry";
        Customer: Record Customer;
        Item: Record Item;
        SalesHeader: Record "Sales Header";
        SalesInvoiceHeader: Record "Sales Invoice Header";
    begin
        Masters.CreateCustomer(Customer);
        Masters.CreateService(Item);
        Sales.CreateDocument(SalesHeader, SalesHeader."Document Type"::Invoice, Customer."No.", Item."No.", 1);
        SalesHeader.Get(SalesHeader."Document Type", SalesHeader."No.");
        SalesHeader."On Hold" := 'OLD';
        SalesHeader.Modify(false);
        Sales.Post(SalesHeader, true);
        SalesInvoiceHeader.Get(SalesHeader."Last Posting No.");

        Agent.OpenCard(Page::"Posted Sales Invoice", SalesInvoiceHeader);
        Agent.Call('bc_get_document', '');
        Agent.Expect('data.onHold', 'OLD');
        CustLedgerEntry.Get(SalesInvoiceHeader."Cust. Ledger Entry No.");
        CustLedgerEntry."On Hold" := '';
        CustLedgerEntry.Modify(false);
        Agent.Call('bc_get_document', '');
        Agent.Expect('data.no', SalesInvoiceHeader."No.");
        Agent.ExpectAbsent('data.onHold');
    end;

    [Test]
    procedure AListOfPurchaseInvoicesShowsALaterHold()
    var
        Item: Record Item;
        PurchaseHeader: Record "Purchase Header";
        PurchInvHeader: Record "Purch. Inv. Header";
        Vendor: Record Vendor;
        VendorLedgerEntry: Record "Vendor Ledger Entry";
    begin
        Masters.CreateVendor(Vendor);
        Masters.CreateService(Item);
        Purchases.CreateDocument(PurchaseHeader, PurchaseHeader."Document Type"::Invoice, Vendor."No.", Item."No.", 1);
        Purchases.Post(PurchaseHeader, true);
        PurchInvHeader.Get(PurchaseHeader."Last Posting No.");
        VendorLedgerEntry.Get(PurchInvHeader."Vendor Ledger Entry No.");
        VendorLedgerEntry."On Hold" := 'NEW';
        VendorLedgerEntry.Modify(false);

        Agent.OpenCard(Page::"Vendor Card", Vendor);
        Agent.Call('bc_get_documents', '{"documentKind":"postedPurchaseInvoice"}');
        Agent.Expect('data.documents.0.onHold', 'NEW');
    end;

    local procedure ExpectAllRead(PageId: Integer; Current: Variant; Tools: Text)
    var
        RecRef: RecordRef;
        Number: Integer;
        Before: Text;
        Unread: Text;
    begin
        RecRef.GetTable(Current);
        Unread := '';
        foreach Number in WritableFields(PageId, Current) do begin
            Before := ReadWith(Tools);
            Alter(RecRef.Field(Number));
            RecRef.Modify(false);
            if ReadWith(Tools) = Before then
                Unread += RecRef.Field(Number).Name() + '; ';
        end;
        Assert.AreEqual('', Unread, 'The fields of ' + RecRef.Name() + ' that no tool reads');
    end;

    /// <summary>Chooses every field of the table, and asks bc_update_fields which of them it would write.</summary>
    local procedure WritableFields(PageId: Integer; Current: Variant) Numbers: List of [Integer]
    var
        Configuration: Record "WMCP Configuration";
        ConfigurationField: Record "WMCP Configuration Field";
        Policy: Codeunit "WMCP Test Policy";
        RecRef: RecordRef;
        Index: Integer;
    begin
        RecRef.GetTable(Current);
        Policy.UseWithTool(Configuration, 'bc_update_fields');
        ConfigurationField."Configuration Code" := Configuration."Code";
        ConfigurationField."Table No." := RecRef.Number();
        for Index := 1 to RecRef.FieldCount() do begin
            ConfigurationField."Field No." := RecRef.FieldIndex(Index).Number();
            ConfigurationField.Insert(false);
        end;
        Agent.OpenCard(PageId, Current);
        Agent.Write('bc_update_fields', '"dryRun":true');
        for Index := 1 to RecRef.FieldCount() do
            if Agent.Read('data.allowedFields').Contains('"field":"' + RecRef.FieldIndex(Index).Name() + '"') then
                Numbers.Add(RecRef.FieldIndex(Index).Number());
        Agent.ExpectCount('data.allowedFields', Numbers.Count());
        Assert.IsTrue(Numbers.Count() > 10, RecRef.Name() + ' has writable fields');
    end;

    local procedure ReadWith(Tools: Text) Result: Text
    var
        Tool: Text;
    begin
        Result := '';
        foreach Tool in Tools.Split(',') do begin
            Agent.Call(Tool, '');
            Agent.Expect('ok', 'true');
            Result += Agent.Read('data');
        end;
    end;

    local procedure Alter(Target: FieldRef)
    var
        Formula: DateFormula;
    begin
        case Target.Type() of
            FieldType::Text, FieldType::Code:
                Target.Value('ZZ');
            FieldType::Date:
                Target.Value(WorkDate() + 400);
            FieldType::Boolean:
                Target.Value(true);
            FieldType::DateFormula:
                begin
                    Evaluate(Formula, '<9D>');
                    Target.Value(Formula);
                end;
            else
                Target.Value(1);
        end;
    end;
}
