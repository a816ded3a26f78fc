namespace BCWebMCP;

codeunit 77161 "WMCP Get Record Info" implements "WMCP Tool"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        RecordTypes: Codeunit "WMCP Record Types";

    procedure Describe(Definition: Codeunit "WMCP Definition"; Parameters: Codeunit "WMCP Schema")
    begin
        Definition.Declare('bc_get_record_info', 'Read master data',
            'Returns master data and blocks: addresses and contact details, or an item''s units, variants, substitutes and vendor.');
        Definition.MarkAsRead();
        RecordTypes.OfferRead(Definition, Parameters, RecordTypes.Names());
    end;

    procedure Execute(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Data: JsonObject)
    var
        Gaps: Codeunit "WMCP Gaps";
        PartnerFields: Codeunit "WMCP Partner Fields";
        RecRef: RecordRef;
        Card: Interface "WMCP Card";
    begin
        Call.Qualify('blocked', 'privacyBlocked,salesBlocked,purchasingBlocked');
        Call.Qualify('*', 'planningNote,isDefault,forVariantCode');
        Card := RecordTypes.Load(Call, Arguments, RecRef);
        Card.AddRecordInfo(Call, RecRef, Gaps, Data);
        PartnerFields.AddTo(Data, Call, RecRef);
        Gaps.AddTo(Data);
    end;
}
