namespace BCWebMCP;

codeunit 77225 "WMCP Set Last Accessed" implements "WMCP Tool"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;
    Permissions = tabledata "WMCP Last Access" = rim;

    procedure Describe(Definition: Codeunit "WMCP Definition"; Parameters: Codeunit "WMCP Schema")
    var
        RecordTypes: Codeunit "WMCP Record Types";
    begin
        Definition.Declare('bc_set_last_accessed_by_webmcp', 'Note that an agent was here',
            'Notes that an agent has just worked with the open customer, vendor or item, and returns the previous such time. It changes no business data and asks for no approval.');
        Definition.MarkAsStamp();
        RecordTypes.OfferOn(Definition, RecordTypes.Names());
    end;

    procedure Execute(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Data: JsonObject)
    var
        LastAccess: Record "WMCP Last Access";
        Json: Codeunit "WMCP Json";
        RecordNames: Codeunit "WMCP Record Names";
        RecRef: RecordRef;
        StampedId: Guid;
    begin
        Call.GetRecord(RecRef);
        StampedId := RecRef.Field(RecRef.SystemIdNo()).Value();
        LastAccess.ReadIsolation(IsolationLevel::UpdLock);
        if LastAccess.Get(RecRef.Number(), StampedId) then
            Data.Add('previouslyAccessedAt', Format(LastAccess."Accessed At", 0, 9))
        else begin
            Json.AddNull(Data, 'previouslyAccessedAt');
            LastAccess."Table No." := RecRef.Number();
            LastAccess."Record System ID" := StampedId;
            LastAccess.Insert(false);
        end;
        LastAccess."Record Name" := CopyStr(RecordNames.NameOf(RecRef), 1, MaxStrLen(LastAccess."Record Name"));
        // To the second, which the database stores without rounding.
        LastAccess."Accessed At" := RoundDateTime(CurrentDateTime(), 1000, '<');
        LastAccess."User Name" := CopyStr(UserId(), 1, MaxStrLen(LastAccess."User Name"));
        LastAccess.Modify(false);
        Data.Add('lastAccessedAt', Format(LastAccess."Accessed At", 0, 9));
    end;
}
