namespace BCWebMCP;

/// <summary>Other extensions' fields stay on the page, unless an administrator has opened them to agents.</summary>
codeunit 77201 "WMCP Partner Fields"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    procedure AddTo(var Data: JsonObject; Call: Codeunit "WMCP Call"; var RecRef: RecordRef)
    var
        FieldRules: Codeunit "WMCP Field Rules";
        Json: Codeunit "WMCP Json";
        Values: JsonObject;
        Number: Integer;
    begin
        foreach Number in FieldRules.Allowed(Call, RecRef.Number()) do
            if FieldRules.IsPartnerField(Number) then
                if not Values.Contains(RecRef.Field(Number).Name()) then
                    Json.AddIfFilled(Values, RecRef.Field(Number).Name(), Json.FieldText(RecRef.Field(Number)));
        if Values.Keys().Count() > 0 then
            Data.Add('partnerFields', Values);
    end;
}
