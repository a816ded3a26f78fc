namespace Shapes;

using BCWebMCP;

codeunit 50100 "Shapes Tool" implements "WMCP Tool"
{
    procedure Describe(Definition: Codeunit "WMCP Definition"; Parameters: Codeunit "WMCP Schema")
    var
        Row: Codeunit "WMCP Schema";
        Choices: List of [Text];
    begin
        Definition.Declare('shapes', 'Take anything', 'Succeeds whenever its arguments fit its schema.');
        Definition.MarkAsRead();
        Definition.OfferOnEveryPage();
        Choices.Add('red');
        Choices.Add('10');
        Parameters.AddChoice('c', 'A choice.', Choices);
        Parameters.AddText('t', 'A text.', 4);
        Parameters.AddDate('d', 'A date.');
        Parameters.AddBoolean('b', 'A Boolean.');
        Parameters.AddInteger('i', 'An integer.', -5);
        Parameters.AddDecimal('n', 'A number.');
        Row.AddDecimal('n', 'A number.');
        Row.Require('n');
        Parameters.AddArray('a', 'An array.', Row, 1, 2);
    end;

    procedure Execute(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Data: JsonObject)
    begin
        Data.Add('n', Arguments.GetText('n'));
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::"WMCP Registry", OnRegisterTools, '', false, false)]
    local procedure Register(Registry: Codeunit "WMCP Registry")
    var
        Tool: Codeunit "Shapes Tool";
    begin
        Registry.Add(Tool);
    end;
}
