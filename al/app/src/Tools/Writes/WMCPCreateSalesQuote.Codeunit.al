namespace BCWebMCP;

using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;
using Microsoft.Utilities;

codeunit 77243 "WMCP Create Sales Quote" implements "WMCP Tool"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        BillToMsg: Label 'Billed to customer %1: %2', Comment = '%1 = customer number, %2 = name';

    procedure Describe(Definition: Codeunit "WMCP Definition"; Parameters: Codeunit "WMCP Schema")
    var
        Entry: Codeunit "WMCP Schema";
        Editor: Codeunit "WMCP Line Editor";
    begin
        Definition.Declare('bc_create_sales_quote', 'Create a sales quote',
            'Creates a quote for the open customer at Business Central''s prices and discounts, once the person approves there. The quote then opens. Item numbers must be exact: look them up with bc_find_records.');
        Definition.OfferOn(Database::Customer);
        Definition.OfferCompanyWide();
        Editor.DeclareItem(Entry);
        Entry.Require('itemNo');
        Entry.Require('quantity');
        Parameters.AddArray('lines', 'The items to quote.', Entry, 1, 50);
        Parameters.Require('lines');
        Parameters.AddText('externalDocumentNo', 'The customer''s own reference.', 35);
        Parameters.AddDate('validUntil', 'The last day on which the quote holds. Default: as the sales setup says.');
    end;

    procedure Execute(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Data: JsonObject)
    var
        SalesHeader: Record "Sales Header";
        Document: Codeunit "WMCP Working Document";
        Editor: Codeunit "WMCP Line Editor";
        HeaderWarnings: Codeunit "WMCP Header Warnings";
        LineReport: Codeunit "WMCP Line Report";
        QuietDialogs: Codeunit "WMCP Quiet Dialogs";
        TypingChecks: Codeunit "WMCP Typing Checks";
        Values: Codeunit "WMCP Arguments";
        Header: RecordRef;
        Entry: JsonToken;
    begin
        BindSubscription(QuietDialogs);
        BindSubscription(TypingChecks);
        InsertHeader(Call, Arguments, SalesHeader);
        Header.GetTable(SalesHeader);
        Document.Load(Call, Header);
        DiscloseHeader(Call, SalesHeader);

        // The customer's recurring lines may be there already. They are shown with the others.
        Editor.Start(Call, Document);
        foreach Entry in Arguments.GetArray('lines') do begin
            Values.Load(Entry.AsObject());
            Editor.Add(Values);
        end;
        Editor.Finish();
        UnbindSubscription(TypingChecks);
        UnbindSubscription(QuietDialogs);

        Data := Document.Details();
        LineReport.DiscloseChanges(Call, Document, false, Data);
        Document.DiscloseTotal();
        HeaderWarnings.Disclose(Call, Header, SalesHeader.FieldNo("External Document No."));
        Document.Present();
    end;

    local procedure InsertHeader(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var SalesHeader: Record "Sales Header")
    var
        Customer: Record Customer;
        FieldValues: Codeunit "WMCP Field Values";
        StandardCodesMgt: Codeunit "Standard Codes Mgt.";
        Shown: RecordRef;
    begin
        if Arguments.GetDate('validUntil', WorkDate()) < WorkDate() then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'validUntil is before the work date.', 'Pass a later date, or omit it.');
        FieldValues.RequireOneLine(Call, 'externalDocumentNo', Arguments.GetText('externalDocumentNo'));
        Call.GetRecord(Shown);
        Shown.SetTable(Customer);
        CheckParties(Call, Customer);

        SalesHeader.SetHideValidationDialog(true);
        SalesHeader.SetHideCreditCheckDialogue(true);
        // Recurring lines wait until the header is stored, which one that is assembled to order needs.
        StandardCodesMgt.SetSkipRecurringLines(true);
        SalesHeader.SetStandardCodesMgt(StandardCodesMgt);
        SalesHeader.Init();
        SalesHeader."Document Type" := SalesHeader."Document Type"::Quote;
        // Before the insert, which a security filter on the customer would otherwise refuse.
        SalesHeader.Validate("Sell-to Customer No.", Customer."No.");
        SalesHeader.Insert(true);
        if Arguments.Has('externalDocumentNo') then
            SalesHeader.Validate("External Document No.", CopyStr(Arguments.GetText('externalDocumentNo'), 1, MaxStrLen(SalesHeader."External Document No.")));
        if Arguments.Has('validUntil') then
            SalesHeader.Validate("Quote Valid Until Date", Arguments.GetDate('validUntil', 0D));
        SalesHeader.Modify(true);
        StandardCodesMgt.SetSkipRecurringLines(false);
        StandardCodesMgt.CheckCreateSalesRecurringLines(SalesHeader);
    end;

    local procedure CheckParties(Call: Codeunit "WMCP Call"; Customer: Record Customer)
    var
        BillToCustomer: Record Customer;
        Lookup: Codeunit "WMCP Lookup";
    begin
        Customer.CheckBlockedCustOnDocs(Customer, "Sales Document Type"::Quote, false, false);
        BillToCustomer := Customer;
        if Customer."Bill-to Customer No." <> '' then
            Lookup.GetCustomer(Call, Customer."Bill-to Customer No.", BillToCustomer);
        BillToCustomer.CheckBlockedCustOnDocs(BillToCustomer, "Sales Document Type"::Quote, false, false);
        // A missing rate only sends a notification.
        Lookup.CurrencyFactor(Call, BillToCustomer."Currency Code", WorkDate());
    end;

    local procedure DiscloseHeader(Call: Codeunit "WMCP Call"; SalesHeader: Record "Sales Header")
    var
        Display: Codeunit "WMCP Display";
        Header: RecordRef;
    begin
        Header.GetTable(SalesHeader);
        if SalesHeader."Bill-to Customer No." <> SalesHeader."Sell-to Customer No." then
            Call.Disclose(StrSubstNo(BillToMsg, SalesHeader."Bill-to Customer No.", SalesHeader."Bill-to Name"));
        if SalesHeader."External Document No." <> '' then
            Call.Disclose(Display.Captioned(Header.Field(SalesHeader.FieldNo("External Document No."))));
        if SalesHeader."Quote Valid Until Date" <> 0D then
            Call.Disclose(Display.Captioned(Header.Field(SalesHeader.FieldNo("Quote Valid Until Date"))));
        Call.Pin(SalesHeader."Payment Terms Code");
    end;
}
