namespace BCWebMCP;

using Microsoft.Sales.Customer;

/// <summary>Puts a call's arguments in the fields of a new header, and shows them in the dialog.</summary>
codeunit 77274 "WMCP New Header Fields"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Call: Codeunit "WMCP Call";
        Arguments: Codeunit "WMCP Arguments";
        Kind: Codeunit "WMCP Document Layout";
        Display: Codeunit "WMCP Display";
        FieldIndex: Codeunit "WMCP Field Index";
        BillToMsg: Label 'Billed to customer %1: %2', Comment = '%1 = customer number, %2 = name';
        PayToMsg: Label 'Paid to vendor %1: %2', Comment = '%1 = vendor number, %2 = name';
        ShipToMsg: Label 'Shipped to %1: %2', Comment = '%1 = ship-to code, %2 = name and address';
        PastDateMsg: Label 'Warning: the requested date has passed.';
        PaysMsg: Label 'Warning: posting this also posts its payment, because it has a balancing account.';

    procedure Start(NewCall: Codeunit "WMCP Call"; NewArguments: Codeunit "WMCP Arguments"; NewKind: Codeunit "WMCP Document Layout")
    begin
        Call := NewCall;
        Arguments := NewArguments;
        Kind := NewKind;
    end;

    procedure Fill(var Header: RecordRef; Warnings: List of [Text])
    begin
        // A ship-to address can bring a location, which the agent's own then replaces.
        SetShipTo(Header);
        SetLocation(Header);
        SetDates(Header);
        SetExternalNo(Header, Warnings);
        if Arguments.GetDate('requestedDate', WorkDate()) < WorkDate() then
            Warnings.Add(PastDateMsg);
        if IsPostable(Header) and (FieldIndex.TextOf(Header, 'Bal. Account No.') <> '') then
            Warnings.Add(PaysMsg);
    end;

    procedure Disclose(var Header: RecordRef)
    var
        Accounted: Boolean;
    begin
        DiscloseParties(Header);
        DiscloseIf(Arguments.Has('documentNo'), Header, 'No.');
        DiscloseIf(Arguments.Has('externalDocumentNo'), Header, ExternalNoField(Header));
        DiscloseIf(Arguments.Has('locationCode'), Header, 'Location Code');
        Accounted := FieldIndex.TextOf(Header, 'Document Type') in ['Invoice', 'Credit Memo'];
        DiscloseIf(Accounted or Arguments.Has('documentDate'), Header, 'Document Date');
        DiscloseIf(Accounted or Arguments.Has('postingDate'), Header, 'Posting Date');
        DiscloseIf((Accounted and (not Kind.IsReturn())) or Arguments.Has('dueDate'), Header, 'Due Date');
        DiscloseIf(Arguments.Has('requestedDate'), Header, Kind.BySide('Requested Delivery Date', 'Requested Receipt Date'));
        if Kind.IsSales() then
            DiscloseIf(FieldIndex.TextOf(Header, 'Quote Valid Until Date') <> '', Header, 'Quote Valid Until Date');
        Call.Pin(FieldIndex.TextOf(Header, 'Payment Terms Code'));
        Call.Pin(FieldIndex.TextOf(Header, 'Location Code'));
    end;

    procedure RequireOneLine(Name: Text)
    var
        FieldValues: Codeunit "WMCP Field Values";
    begin
        FieldValues.RequireOneLine(Call, Name, Arguments.GetText(Name));
    end;

    local procedure SetShipTo(var Header: RecordRef)
    var
        ShipToAddress: Record "Ship-to Address";
        CustomerNo: Code[20];
    begin
        if not Arguments.Has('shipToCode') then
            exit;
        CustomerNo := FieldIndex.Named(Header, 'Sell-to Customer No.').Value();
        if Arguments.GetCode('shipToCode') <> '' then begin
            Call.RequireRead(Database::"Ship-to Address");
            ShipToAddress.SecurityFiltering(SecurityFilter::Filtered);
            if not ShipToAddress.Get(CustomerNo, Arguments.GetCode('shipToCode')) then
                Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'Customer ' + CustomerNo + ' has no ship-to address ' + Arguments.GetCode('shipToCode') + '.', ShipToChoices(CustomerNo));
        end;
        Set(Header, 'Ship-to Code', Arguments.GetCode('shipToCode'));
    end;

    local procedure ShipToChoices(CustomerNo: Code[20]): Text
    var
        ShipToAddress: Record "Ship-to Address";
        Choices: List of [Text];
    begin
        ShipToAddress.SecurityFiltering(SecurityFilter::Filtered);
        ShipToAddress.SetRange("Customer No.", CustomerNo);
        if not ShipToAddress.FindSet() then
            exit('The customer has none. Omit shipToCode, and the person can type another address on the document.');
        repeat
            Choices.Add(ShipToAddress.Code + ' (' + ShipToAddress.Name + ', ' + ShipToAddress.Address + ')');
        until (ShipToAddress.Next() = 0) or (Choices.Count() = 50);
        exit('Choose from: ' + Display.Join(Choices, '; ') + '. If none is right, the person must add the address.');
    end;

    local procedure SetLocation(var Header: RecordRef)
    var
        Lookup: Codeunit "WMCP Lookup";
    begin
        if not Arguments.Has('locationCode') then
            exit;
        Lookup.RequireLocation(Call, Arguments.GetCode('locationCode'));
        Set(Header, 'Location Code', Arguments.GetCode('locationCode'));
    end;

    // Each of the first three can move those after it.
    local procedure SetDates(var Header: RecordRef)
    var
        DocumentDate: Date;
    begin
        SetDate(Header, 'Posting Date', 'postingDate');
        SetDate(Header, 'Document Date', 'documentDate');
        DocumentDate := FieldIndex.Named(Header, 'Document Date').Value();
        if Arguments.GetDate('dueDate', DocumentDate) < DocumentDate then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'dueDate is before the document date.', 'Pass the date on the paper as documentDate, or correct dueDate.');
        SetDate(Header, 'Due Date', 'dueDate');
        SetDate(Header, Kind.BySide('Requested Delivery Date', 'Requested Receipt Date'), 'requestedDate');
        if Arguments.GetDate('validUntil', WorkDate()) < WorkDate() then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'validUntil is before the work date.', 'Pass a later date, or omit it.');
        SetDate(Header, 'Quote Valid Until Date', 'validUntil');
    end;

    local procedure SetDate(var Header: RecordRef; FieldName: Text; Name: Text)
    begin
        if Arguments.Has(Name) then
            Set(Header, FieldName, Arguments.GetDate(Name, 0D));
    end;

    local procedure SetExternalNo(var Header: RecordRef; Warnings: List of [Text])
    var
        Json: Codeunit "WMCP Json";
        RepeatedDocuments: Codeunit "WMCP Repeated Documents";
        ExternalNo: Code[35];
    begin
        RequireOneLine('externalDocumentNo');
        ExternalNo := CopyStr(Json.StoredText(Arguments.GetText('externalDocumentNo')), 1, MaxStrLen(ExternalNo));
        if ExternalNo = '' then
            exit;
        RepeatedDocuments.CheckNumber(Call, Header, ExternalNoField(Header), ExternalNo, Warnings);
        Set(Header, ExternalNoField(Header), ExternalNo);
    end;

    local procedure Set(var Header: RecordRef; FieldName: Text; NewValue: Variant)
    var
        FieldGuards: Codeunit "WMCP Field Guards";
        Wanted: RecordRef;
    begin
        Wanted := Header.Duplicate();
        FieldIndex.Named(Wanted, FieldName).Value(NewValue);
        // An unchanged posting date is not validated, which would replace the rate that a credit has from its invoice.
        if FieldIndex.TextOf(Wanted, FieldName) = FieldIndex.TextOf(Header, FieldName) then
            exit;
        FieldGuards.CheckValue(Call, Header, FieldIndex.Named(Wanted, FieldName));
        FieldIndex.Named(Header, FieldName).Validate(NewValue);
    end;

    local procedure ExternalNoField(var Header: RecordRef): Text
    begin
        if Kind.IsSales() then
            exit('External Document No.');
        if Kind.IsReturn() then
            exit('Vendor Cr. Memo No.');
        if FieldIndex.TextOf(Header, 'Document Type') = 'Invoice' then
            exit('Vendor Invoice No.');
        exit('Vendor Order No.');
    end;

    local procedure IsPostable(var Header: RecordRef): Boolean
    begin
        exit(not (FieldIndex.TextOf(Header, 'Document Type') in ['Quote', 'Blanket Order']));
    end;

    local procedure DiscloseParties(var Header: RecordRef)
    begin
        if not Kind.IsSales() then begin
            if FieldIndex.TextOf(Header, 'Pay-to Vendor No.') <> FieldIndex.TextOf(Header, 'Buy-from Vendor No.') then
                Call.Disclose(StrSubstNo(PayToMsg, FieldIndex.TextOf(Header, 'Pay-to Vendor No.'), FieldIndex.TextOf(Header, 'Pay-to Name')));
            exit;
        end;
        if FieldIndex.TextOf(Header, 'Bill-to Customer No.') <> FieldIndex.TextOf(Header, 'Sell-to Customer No.') then
            Call.Disclose(StrSubstNo(BillToMsg, FieldIndex.TextOf(Header, 'Bill-to Customer No.'), FieldIndex.TextOf(Header, 'Bill-to Name')));
        if (not Kind.IsReturn()) and (Arguments.Has('shipToCode') or (FieldIndex.TextOf(Header, 'Ship-to Code') <> '')) then
            Call.Disclose(StrSubstNo(ShipToMsg, Display.ValueOf(FieldIndex.Named(Header, 'Ship-to Code')), ShipToAddressOf(Header)));
    end;

    local procedure ShipToAddressOf(var Header: RecordRef): Text
    var
        Parts: List of [Text];
        Names: Text;
        Name: Text;
    begin
        Names := 'Ship-to Name|Ship-to Address|Ship-to City|Ship-to Country/Region Code';
        foreach Name in Names.Split('|') do
            if FieldIndex.TextOf(Header, Name) <> '' then
                Parts.Add(FieldIndex.TextOf(Header, Name));
        exit(Display.Join(Parts, ', '));
    end;

    local procedure DiscloseIf(Wanted: Boolean; var Header: RecordRef; FieldName: Text)
    begin
        if Wanted then
            Call.Disclose(Display.Captioned(FieldIndex.Named(Header, FieldName)));
    end;
}
