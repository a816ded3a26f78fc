namespace BCWebMCP;

using Microsoft.Finance.VAT.Registration;

/// <summary>Creates a customer or vendor with an agent's values, under the allow-list and the guards of an update.</summary>
codeunit 77293 "WMCP New Party"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Call: Codeunit "WMCP Call";
        Display: Codeunit "WMCP Display";
        FieldGuards: Codeunit "WMCP Field Guards";
        FieldIndex: Codeunit "WMCP Field Index";
        FieldRules: Codeunit "WMCP Field Rules";
        FieldValues: Codeunit "WMCP Field Values";
        Json: Codeunit "WMCP Json";
        LinkedContact: Codeunit "WMCP Linked Contact";
        Wanted: RecordRef;
        FromTemplate: RecordRef;
        Allowed: List of [Integer];
        Requested: List of [Integer];
        NumberedByHand: Boolean;
        TemplateMsg: Label 'From the template %1:', Comment = '%1 = its code and description';
        NoLimitMsg: Label 'Warning: a credit limit of 0 means no limit.';
        ContactMsg: Label 'A contact is created too.';

    /// <summary>Reads the arguments, and writes nothing.</summary>
    procedure Parse(NewCall: Codeunit "WMCP Call"; TableId: Integer; Name: Text; Entries: JsonArray)
    var
        Values: Codeunit "WMCP Arguments";
        Entry: JsonToken;
    begin
        Call := NewCall;
        Allowed := FieldRules.AllowedForNew(Call, TableId);
        Wanted.Open(TableId, true);
        FieldValues.Parse(Call, FieldIndex.Named(Wanted, 'Name'), Name.Trim());
        if FieldIndex.TextOf(Wanted, 'Name') = '' then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'name is blank.', 'Pass the name.');
        Requested.Add(NumberOf('Name'));
        foreach Entry in Entries do begin
            Values.Load(Entry.AsObject());
            FieldValues.ParseNew(Call, Wanted.Field(FieldRules.Request(Call, Wanted, Values.GetText('field'), Allowed, Requested)), Values.GetText('value'));
        end;
    end;

    procedure ListAllowed() Rows: JsonArray
    var
        Row: JsonObject;
        Number: Integer;
    begin
        foreach Number in Allowed do
            if Number <> NumberOf('Name') then begin
                Clear(Row);
                Row.Add('field', Wanted.Field(Number).Name());
                Row.Add('accepts', FieldValues.Accepts(Wanted.Field(Number)));
                Rows.Add(Row);
            end;
    end;

    procedure Create(Template: Codeunit "WMCP Party Template"; GivenNo: Code[20]; var Party: RecordRef)
    var
        QuietDialogs: Codeunit "WMCP Quiet Dialogs";
        QuietVatCheck: Codeunit "WMCP Quiet VAT Check";
        Number: Integer;
    begin
        NumberedByHand := GivenNo <> '';
        BindSubscription(QuietDialogs);
        BindSubscription(QuietVatCheck);
        Template.InsertParty(GivenNo, Party);
        FromTemplate := Party.Duplicate();
        foreach Number in InOrderOfValidation() do begin
            SetField(Party, Wanted.Field(Number));
            // After each field, because the next one's validation may save the record.
            FieldGuards.CheckApproval(Call, Party, FromTemplate);
        end;
        LinkedContact.ModifyWithContact(Party);
        UnbindSubscription(QuietVatCheck);
        UnbindSubscription(QuietDialogs);
        Party.Get(Party.RecordId());
    end;

    /// <summary>Discloses what the agent's values came to, which Data gets as values, and then the template's.</summary>
    procedure Disclose(Template: Codeunit "WMCP Party Template"; var Party: RecordRef; var Data: JsonObject)
    var
        Blank: RecordRef;
        Values: JsonObject;
        Inherited: List of [Text];
        Line: Text;
        Number: Integer;
    begin
        Blank.Open(Party.Number(), true);
        Blank.Init();
        foreach Number in FieldValues.PlainFields(Party) do
            if Requested.Contains(Number) or Differs(Party, FromTemplate, Number) then
                DiscloseValue(Party, Party.Field(Number), Values)
            else
                if Differs(Party, Blank, Number) and IsWorthShowing(Party, Party.Field(Number)) then
                    if Number = NumberOf('No.') then
                        Call.Disclose(Display.Captioned(Party.Field(Number)))
                    else
                        Inherited.Add(Display.Captioned(Party.Field(Number)));
        Data.Add('values', Values);
        if LinkedContact.Exists(Party) then
            Call.Disclose(ContactMsg);
        Call.Disclose(StrSubstNo(TemplateMsg, Template.GetName()));
        foreach Line in Inherited do
            Call.Disclose(Line);
    end;

    // A new country clears the rest of the address, and a post code sets the city. The VAT number's format is the country's.
    local procedure InOrderOfValidation() Numbers: List of [Integer]
    var
        Leading: List of [Integer];
        Number: Integer;
    begin
        Leading.AddRange(NumberOf('Name'), NumberOf('Country/Region Code'), NumberOf('Post Code'), NumberOf('City'));
        foreach Number in Leading do
            if Requested.Contains(Number) then
                Numbers.Add(Number);
        foreach Number in Requested do
            if not Leading.Contains(Number) then
                Numbers.Add(Number);
    end;

    local procedure SetField(var Party: RecordRef; Given: FieldRef)
    var
        Before: RecordRef;
    begin
        if Json.FieldText(Given) = Json.FieldText(Party.Field(Given.Number())) then
            exit;
        FieldGuards.CheckValue(Call, Party, Given);
        if Given.Name() in ['VAT Registration No.', 'Country/Region Code'] then
            if FieldIndex.TextOf(Party, 'VAT Registration No.') + FieldIndex.TextOf(Wanted, 'VAT Registration No.') <> '' then
                RefuseWithVatService();
        Before := Party.Duplicate();
        Party.Field(Given.Number()).Validate(Given.Value());
        if Given.Name() in ['Post Code', 'City'] then
            if Requested.Contains(NumberOf('Country/Region Code')) and Differs(Party, Before, NumberOf('Country/Region Code')) then
                KeepAddress(Party, Before, Given);
    end;

    // Business Central takes a post code or city that it knows only in another country for that one.
    local procedure KeepAddress(var Party: RecordRef; var Before: RecordRef; Given: FieldRef)
    var
        Names: Text;
        Name: Text;
    begin
        Names := 'Country/Region Code|County|City|Post Code';
        foreach Name in Names.Split('|') do
            FieldIndex.Named(Party, Name).Value(FieldIndex.Named(Before, Name).Value());
        Party.Field(Given.Number()).Value(Given.Value());
    end;

    // No rollback undoes that request, and its answer can open a page.
    local procedure RefuseWithVatService()
    var
        VATRegNoSrvConfig: Record "VAT Reg. No. Srv Config";
    begin
        if VATRegNoSrvConfig.VATRegNoSrvIsEnabled() then
            Call.Fail("WMCP Error Code"::BUSINESS_RULE, 'This company checks VAT registration numbers with the EU''s service, which would get the number before the person approves.',
                'Call again without VAT Registration No., and ask the person to enter it on the card.');
    end;

    local procedure DiscloseValue(var Party: RecordRef; Source: FieldRef; var Values: JsonObject)
    begin
        if not Requested.Contains(Source.Number()) then begin
            if not Allowed.Contains(Source.Number()) then
                FieldGuards.CheckSideEffect(Call, Party.Number(), Source);
            if not IsWorthShowing(Party, Source) then
                exit;
        end;
        Call.Disclose(Display.Captioned(Source));
        if (Source.Name() = 'Credit Limit (LCY)') and (Json.FieldText(Source) = '0') then
            Call.Disclose(NoLimitMsg);
        Values.Add(Source.Name(), Json.SpelledText(Json.FieldText(Source)));
    end;

    // New numbers can differ between the two runs, and other extensions' fields stay on the page.
    local procedure IsWorthShowing(var Party: RecordRef; Source: FieldRef): Boolean
    begin
        case Source.Name() of
            'No.':
                exit(NumberedByHand);
            'Invoice Disc. Code':
                exit(Json.FieldText(Source) <> FieldIndex.TextOf(Party, 'No.'));
            'Search Name', 'No. Series', 'Primary Contact No.', 'Last Date Modified':
                exit(false);
        end;
        exit(not FieldRules.IsPartnerField(Source.Number()));
    end;

    local procedure Differs(var One: RecordRef; var Other: RecordRef; Number: Integer): Boolean
    begin
        exit(Format(One.Field(Number).Value(), 0, 9) <> Format(Other.Field(Number).Value(), 0, 9));
    end;

    local procedure NumberOf(Name: Text): Integer
    begin
        exit(FieldIndex.Named(Wanted, Name).Number());
    end;
}
