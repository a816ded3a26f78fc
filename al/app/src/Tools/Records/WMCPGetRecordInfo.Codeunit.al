namespace BCWebMCP;

codeunit 77161 "WMCP Get Record Info" implements "WMCP Tool"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Providers: Codeunit "WMCP Providers";

    procedure Describe(Definition: Codeunit "WMCP Definition"; Parameters: Codeunit "WMCP Schema")
    begin
        Definition.Declare('bc_get_record_info', 'Read master data',
            'Returns the master data of the open customer, vendor or item: name, address and contact details, or units and category, and whether it is blocked. Blank fields are left out.');
        Definition.MarkAsRead();
        Providers.OfferOnAll(Definition);
    end;

    procedure Execute(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Data: JsonObject)
    var
        PartnerFields: Codeunit "WMCP Partner Fields";
        RecRef: RecordRef;
        Provider: Interface "WMCP Provider";
    begin
        Call.Qualify('blocked', 'privacyBlocked,salesBlocked,purchasingBlocked');
        Call.Qualify('*', 'planningNote');
        Call.GetRecord(RecRef);
        Provider := Providers.ForTable(RecRef.Number());
        Provider.AddRecordInfo(RecRef, Data);
        PartnerFields.AddTo(Data, Call, RecRef);
    end;
}
