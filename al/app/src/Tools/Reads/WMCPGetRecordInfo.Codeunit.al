namespace BCWebMCP;

codeunit 77161 "WMCP Get Record Info" implements "WMCP Tool"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        PageFields: Codeunit "WMCP Page Fields";
        RecordTypes: Codeunit "WMCP Record Types";

    procedure Describe(Definition: Codeunit "WMCP Definition"; Parameters: Codeunit "WMCP Schema")
    begin
        Definition.Declare('bc_get_record_info', 'Read master data',
            'Returns master data and blocks: addresses and contact details, an item''s units, variants, substitutes and vendor, or the fields of another open page.');
        Definition.MarkAsRead();
        RecordTypes.OfferRead(Definition, Parameters, RecordTypes.Names());
        if PageFields.AreGivenFor(Definition.PageTableNo()) then
            Definition.OfferOn(Definition.PageTableNo());
    end;

    procedure Execute(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Data: JsonObject)
    var
        Gaps: Codeunit "WMCP Gaps";
    begin
        RecordTypes.Aim(Call, Arguments);
        if PageFields.AreGivenFor(Call.TableNo()) then
            PageFields.AddTo(Data, Call, Gaps)
        else
            AddRecordInfo(Call, Gaps, Data);
        Gaps.AddTo(Data);
    end;

    local procedure AddRecordInfo(Call: Codeunit "WMCP Call"; Gaps: Codeunit "WMCP Gaps"; var Data: JsonObject)
    var
        PartnerFields: Codeunit "WMCP Partner Fields";
        RecRef: RecordRef;
        Card: Interface "WMCP Card";
    begin
        Call.Qualify('blocked', 'privacyBlocked,salesBlocked,purchasingBlocked');
        Call.Qualify('*', 'planningNote,isDefault,forVariantCode');
        Call.GetRecord(RecRef);
        Card := RecordTypes.OfTable(RecRef.Number());
        Card.AddRecordInfo(Call, RecRef, Gaps, Data);
        PartnerFields.AddTo(Data, Call, RecRef);
    end;
}
