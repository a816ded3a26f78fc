namespace Probe;

using BCWebMCP;
using Microsoft.Sales.Customer;

codeunit 50100 "Probe Echo" implements "WMCP Tool"
{
    procedure Describe(Definition: Codeunit "WMCP Definition"; Parameters: Codeunit "WMCP Schema")
    begin
        Definition.Declare('probe_echo', 'Echo', 'Returns its marker and the number of the customer.');
        Definition.MarkAsRead();
        Definition.OfferOn(Database::Customer);
        Parameters.AddText('marker', 'Any text.', 30);
    end;

    procedure Execute(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Data: JsonObject)
    var
        Customer: Record Customer;
        RecRef: RecordRef;
    begin
        Call.GetRecord(RecRef);
        RecRef.SetTable(Customer);
        Data.Add('marker', Arguments.GetText('marker'));
        Data.Add('no', Customer."No.");
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::"WMCP Registry", OnRegisterTools, '', false, false)]
    local procedure Register(Registry: Codeunit "WMCP Registry")
    var
        Tool: Codeunit "Probe Echo";
    begin
        Registry.Add(Tool);
    end;
}
