namespace BCWebMCP;

using Microsoft.Foundation.NoSeries;
using Microsoft.Purchases.Setup;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Setup;

/// <summary>The template that a new customer or vendor starts from, chosen without Business Central's picker.</summary>
codeunit 77292 "WMCP Party Template"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Call: Codeunit "WMCP Call";
        FieldIndex: Codeunit "WMCP Field Index";
        Template: RecordRef;
        PartyTableId: Integer;

    /// <summary>Takes the template with exactly this code or, for a blank one, the only template.</summary>
    procedure Choose(NewCall: Codeunit "WMCP Call"; TableId: Integer; TemplateCode: Code[20])
    begin
        Call := NewCall;
        PartyTableId := TableId;
        if TableId = Database::Customer then
            Template.Open(Database::"Customer Templ.")
        else
            Template.Open(Database::"Vendor Templ.");
        Call.RequireRead(Template.Number());
        Template.SecurityFiltering(SecurityFilter::Filtered);
        if Template.IsEmpty() then
            Call.Fail("WMCP Error Code"::BUSINESS_RULE, 'There is no ' + KindName() + ' template, so the record would have no posting groups.',
                'Tell the person to set up a template in Business Central first.');
        if TemplateCode <> '' then
            FieldIndex.Named(Template, 'Code').SetRange(TemplateCode)
        else
            if Template.Count() > 1 then
                Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'There are several ' + KindName() + ' templates, and the call names none.', ChoiceHint());
        if not Template.FindFirst() then
            Call.Fail("WMCP Error Code"::RECORD_NOT_FOUND, 'There is no ' + KindName() + ' template with the code ' + TemplateCode + '.', ChoiceHint());
        Call.Pin(Format(Template.Field(Template.SystemModifiedAtNo()).Value(), 0, 9));
    end;

    procedure GetCode(): Text
    begin
        exit(FieldIndex.TextOf(Template, 'Code'));
    end;

    procedure GetName(): Text
    begin
        if FieldIndex.TextOf(Template, 'Description') = '' then
            exit(GetCode());
        exit(GetCode() + ' (' + FieldIndex.TextOf(Template, 'Description') + ')');
    end;

    /// <summary>Inserts a party with the template's values. GivenNo is blank unless people number these records by hand.</summary>
    procedure InsertParty(GivenNo: Code[20]; var Party: RecordRef)
    begin
        CheckNumber(GivenNo);
        if PartyTableId = Database::Customer then
            InsertCustomer(GivenNo, Party)
        else
            InsertVendor(GivenNo, Party);
    end;

    local procedure InsertCustomer(GivenNo: Code[20]; var Party: RecordRef)
    var
        Customer: Record Customer;
        CustomerTempl: Record "Customer Templ.";
        CustomerTemplMgt: Codeunit "Customer Templ. Mgt.";
        IsHandled: Boolean;
    begin
        Template.SetTable(CustomerTempl);
        Customer."No." := GivenNo;
        IsHandled := false;
        if not CustomerTemplMgt.CreateCustomerFromTemplate(Customer, IsHandled, CustomerTempl.Code) then
            Call.Fail("WMCP Error Code"::BUSINESS_RULE, 'Another extension stopped the customer from being created.', 'The person can create it in Business Central.');
        Party.GetTable(Customer);
    end;

    // The one call that does these steps for a vendor takes no template, and can open a picker.
    local procedure InsertVendor(GivenNo: Code[20]; var Party: RecordRef)
    var
        Vendor: Record Vendor;
        VendorTempl: Record "Vendor Templ.";
        VendorTemplMgt: Codeunit "Vendor Templ. Mgt.";
    begin
        Template.SetTable(VendorTempl);
        Vendor.Init();
        Vendor."No." := GivenNo;
        VendorTemplMgt.InitVendorNo(Vendor, VendorTempl);
        Vendor.Insert(true);
        VendorTemplMgt.ApplyVendorTemplate(Vendor, VendorTempl);
        Party.GetTable(Vendor);
    end;

    local procedure CheckNumber(GivenNo: Code[20])
    var
        FieldValues: Codeunit "WMCP Field Values";
        Existing: RecordRef;
    begin
        if IsNumberedBySeries() then begin
            if GivenNo <> '' then
                Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'Business Central gives a new ' + KindName() + ' its number.', 'Omit no.');
            exit;
        end;
        if GivenNo = '' then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'In this company, a new ' + KindName() + ' is numbered by hand.', 'Ask the person for the number, and pass it as no.');
        FieldValues.RequireOneLine(Call, 'no', GivenNo);
        Existing.Open(PartyTableId);
        Existing.SecurityFiltering(SecurityFilter::Filtered);
        FieldIndex.Named(Existing, 'No.').SetRange(GivenNo);
        if not Existing.IsEmpty() then
            Call.Fail("WMCP Error Code"::BUSINESS_RULE, 'The number ' + GivenNo + ' is in use.', 'Ask the person for another number.');
    end;

    local procedure IsNumberedBySeries(): Boolean
    var
        PurchasesPayablesSetup: Record "Purchases & Payables Setup";
        SalesReceivablesSetup: Record "Sales & Receivables Setup";
        NoSeries: Codeunit "No. Series";
        SeriesCode: Code[20];
    begin
        SeriesCode := FieldIndex.Named(Template, 'No. Series').Value();
        if SeriesCode = '' then
            if PartyTableId = Database::Customer then begin
                SalesReceivablesSetup.Get();
                SeriesCode := SalesReceivablesSetup."Customer Nos.";
            end else begin
                PurchasesPayablesSetup.Get();
                SeriesCode := PurchasesPayablesSetup."Vendor Nos.";
            end;
        if SeriesCode = '' then
            exit(false);
        exit(NoSeries.IsAutomatic(SeriesCode));
    end;

    local procedure ChoiceHint(): Text
    var
        Display: Codeunit "WMCP Display";
        Names: List of [Text];
    begin
        Template.Reset();
        Template.SecurityFiltering(SecurityFilter::Filtered);
        if Template.FindSet() then
            repeat
                Names.Add(GetName());
            until (Template.Next() = 0) or (Names.Count() = 50);
        if Template.Count() > Names.Count() then
            Names.Add('and others that the person can name');
        exit('Pass one of these codes as template, and ask the person if it is not clear which: ' + Display.Join(Names, ', ') + '.');
    end;

    local procedure KindName(): Text
    var
        RecordTypes: Codeunit "WMCP Record Types";
    begin
        exit(RecordTypes.NameOf(PartyTableId));
    end;
}
