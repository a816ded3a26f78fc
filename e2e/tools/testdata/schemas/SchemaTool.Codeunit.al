namespace Schemas;

using BCWebMCP;

codeunit 77450 "Schema Tool" implements "WMCP Tool"
{
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Described: Record "Schema Case";

    procedure Describe(Definition: Codeunit "WMCP Definition"; Parameters: Codeunit "WMCP Schema")
    var
        Property: JsonObject;
    begin
        Definition.Declare(Described.Name, 'Schema', 'Has one parameter.');
        Definition.MarkAsRead();
        Definition.OfferOnEveryPage();
        Property.ReadFrom(Described.Property);
        Parameters.AddProperty('p', Property);
    end;

    procedure Execute(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Data: JsonObject)
    begin
        Data.Add('p', Arguments.GetText('p'));
    end;

    procedure Take(SchemaCase: Record "Schema Case")
    begin
        Described := SchemaCase;
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::"WMCP Registry", OnRegisterTools, '', false, false)]
    local procedure Register(Registry: Codeunit "WMCP Registry")
    var
        SchemaCase: Record "Schema Case";
    begin
        if SchemaCase.FindSet() then
            repeat
                AddTool(Registry, SchemaCase);
            until SchemaCase.Next() = 0;
    end;

    local procedure AddTool(Registry: Codeunit "WMCP Registry"; SchemaCase: Record "Schema Case")
    var
        Tool: Codeunit "Schema Tool";
    begin
        Tool.Take(SchemaCase);
        Registry.Add(Tool);
    end;
}
