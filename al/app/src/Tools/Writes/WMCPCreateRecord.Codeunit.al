namespace BCWebMCP;

using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;

codeunit 77291 "WMCP Create Record" implements "WMCP Tool"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        NewCustomerLbl: Label 'Create a customer';
        NewVendorLbl: Label 'Create a vendor';

    procedure Describe(Definition: Codeunit "WMCP Definition"; Parameters: Codeunit "WMCP Schema")
    var
        Entry: Codeunit "WMCP Schema";
        TypeNames: List of [Text];
    begin
        Definition.Declare('bc_create_record', 'Create a customer or vendor',
            'Creates a customer or vendor from a template, once the person approves in Business Central. It warns of likely duplicates. With dryRun it also lists the fields that you may set.');
        Definition.MarkAsAboutNoRecord();
        Definition.OfferOn(Database::Customer);
        Definition.OfferOn(Database::Vendor);
        Definition.OfferCompanyWide();
        Definition.AddAction('recordType', 'customer', 'Create a customer', false);
        Definition.AddAction('recordType', 'vendor', 'Create a vendor', false);
        TypeNames.AddRange('customer', 'vendor');
        Parameters.AddChoice('recordType', '', TypeNames);
        Parameters.AddText('name', '', 100);
        Parameters.RequireAll();
        Parameters.AddText('template', 'Its code. It sets the posting groups and terms. Default: the only one.', 20);
        Parameters.AddText('no', 'Only where Business Central does not give the number.', 20);
        Entry.AddText('field', 'Its name, such as Address, Post Code, City, Country/Region Code, E-Mail or VAT Registration No.', 100);
        Entry.AddText('value', '', 2048);
        Entry.RequireAll();
        Parameters.AddArray('values', 'Other fields, if an administrator has allowed them.', Entry, 0, 30);
    end;

    procedure Execute(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Data: JsonObject)
    var
        Duplicates: Codeunit "WMCP Duplicates";
        FieldIndex: Codeunit "WMCP Field Index";
        NewParty: Codeunit "WMCP New Party";
        Template: Codeunit "WMCP Party Template";
        Party: RecordRef;
        TableId: Integer;
        CardPageId: Integer;
    begin
        if Arguments.GetText('recordType') = 'customer' then begin
            TableId := Database::Customer;
            CardPageId := Page::"Customer Card";
            Call.NameAction(NewCustomerLbl);
        end else begin
            TableId := Database::Vendor;
            CardPageId := Page::"Vendor Card";
            Call.NameAction(NewVendorLbl);
        end;
        Call.RequireReach(TableId);
        NewParty.Parse(Call, TableId, Arguments.GetText('name'), Arguments.GetArray('values'));
        Template.Choose(Call, TableId, Arguments.GetNo('template'));
        NewParty.Create(Template, Arguments.GetNo('no'), Party);

        Data.Add('recordType', Arguments.GetText('recordType'));
        // A dry run reserves no number.
        if not Call.IsDryRun() then begin
            Data.Add('no', FieldIndex.TextOf(Party, 'No.'));
            Call.AddToken(Data, Party);
        end;
        Data.Add('template', Template.GetCode());
        Duplicates.Disclose(Call, Party, Data);
        NewParty.Disclose(Template, Party, Data);
        if Arguments.GetBoolean('dryRun') then
            Data.Add('allowedFields', NewParty.ListAllowed());
        Call.NoteMade(CardPageId, Party);
        Call.OpenAfterwards(CardPageId, Party);
    end;
}
