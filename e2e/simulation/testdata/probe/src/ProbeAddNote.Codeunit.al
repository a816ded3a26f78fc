namespace Probe;

using BCWebMCP;
using Microsoft.Sales.Customer;

codeunit 50101 "Probe Add Note" implements "WMCP Tool"
{
    procedure Describe(Definition: Codeunit "WMCP Definition"; Parameters: Codeunit "WMCP Schema")
    begin
        Definition.Declare('probe_add_note', 'Add a note', 'Appends a row each time that it runs.');
        Definition.OfferOn(Database::Customer);
        Parameters.AddText('marker', 'Any text.', 30);
    end;

    procedure Execute(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Data: JsonObject)
    var
        Customer: Record Customer;
        Note: Record "Probe Note";
        RecRef: RecordRef;
    begin
        Call.GetRecord(RecRef);
        RecRef.SetTable(Customer);
        Note.Marker := CopyStr(Arguments.GetText('marker'), 1, MaxStrLen(Note.Marker));
        Note."Customer No." := Customer."No.";
        Note.Insert(false);
        Call.Disclose('Add the note ' + Note.Marker + '.');
        Data.Add('marker', Arguments.GetText('marker'));
        Data.Add('no', Customer."No.");
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::"WMCP Registry", OnRegisterTools, '', false, false)]
    local procedure Register(Registry: Codeunit "WMCP Registry")
    var
        Tool: Codeunit "Probe Add Note";
    begin
        Registry.Add(Tool);
    end;
}
