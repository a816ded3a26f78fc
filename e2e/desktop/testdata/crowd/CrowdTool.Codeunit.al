namespace Crowd;

using BCWebMCP;
using Microsoft.Inventory.Item;

codeunit 50100 "Crowd Tool" implements "WMCP Tool"
{
    var
        Number: Integer;

    procedure SetNumber(NewNumber: Integer)
    begin
        Number := NewNumber;
    end;

    procedure Describe(Definition: Codeunit "WMCP Definition"; Parameters: Codeunit "WMCP Schema")
    begin
        Definition.Declare('crowd_' + Format(Number, 0, 9), 'One of many', 'Returns a text of any length.');
        Definition.MarkAsRead();
        Definition.OfferOn(Database::Item);
        Parameters.AddInteger('length', 'The length of the text.', 0);
    end;

    procedure Execute(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Data: JsonObject)
    begin
        Data.Add('text', PadStr('', Arguments.GetInteger('length', 0), 'x'));
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::"WMCP Registry", OnRegisterTools, '', false, false)]
    local procedure Register(Registry: Codeunit "WMCP Registry")
    var
        Index: Integer;
    begin
        for Index := 100 to 220 do
            RegisterOne(Registry, Index);
    end;

    local procedure RegisterOne(Registry: Codeunit "WMCP Registry"; Index: Integer)
    var
        Tool: Codeunit "Crowd Tool";
    begin
        Tool.SetNumber(Index);
        Registry.Add(Tool);
    end;
}
