namespace BCWebMCP;

codeunit 77224 "WMCP Open Record" implements "WMCP Tool"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        RecordTypes: Codeunit "WMCP Record Types";

    procedure Describe(Definition: Codeunit "WMCP Definition"; Parameters: Codeunit "WMCP Schema")
    var
        DocumentKind: Enum "WMCP Document Kind";
    begin
        Definition.Declare('bc_open_record', 'Open a record for the person',
            'Shows the person a card (recordType) or a document (documentKind). Other tools need no page opened.');
        Definition.MarkAsRead();
        Definition.MarkAsOpeningPage();
        Definition.MarkRecordAsOptional();
        Definition.OfferOnEveryPage();
        Parameters.AddChoice('recordType', '', RecordTypes.Names());
        Parameters.AddChoice('documentKind', '', DocumentKind.Names());
        Parameters.AddText('no', '', 20);
        Parameters.Require('no');
    end;

    procedure Execute(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Data: JsonObject)
    var
        Kind: Codeunit "WMCP Document Layout";
        RecordNames: Codeunit "WMCP Record Names";
        RecRef: RecordRef;
        Card: Interface "WMCP Card";
        PageId: Integer;
    begin
        if Arguments.Has('recordType') = Arguments.Has('documentKind') then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'Exactly one of recordType and documentKind is needed.',
                'Give recordType for a card, such as a customer''s, and documentKind for a document.');
        if Arguments.Has('recordType') then begin
            Card := RecordTypes.Named(Arguments.GetText('recordType'));
            RecordTypes.RequireRecord(Call, Card, Arguments.GetNo('no'), RecRef);
            Call.NoteRecord(RecRef);
            PageId := Card.CardPageId();
        end else begin
            Kind.LoadByName(Arguments.GetText('documentKind'));
            Kind.RequireHeader(RecRef, Arguments.GetNo('no'), Call);
            PageId := Kind.PageId();
        end;
        Data.Add('opening', RecordNames.NameOf(RecRef));
        Data.Add('pageId', PageId);
        Call.OpenAfterwards(PageId, RecRef);
    end;
}
