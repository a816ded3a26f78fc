namespace BrowserTest;

using BCWebMCP;
using Microsoft.Sales.Customer;

/// <summary>A write that shows if it runs twice. It is registered twice, so that one copy is withheld.</summary>
codeunit 60000 "Raise Limit" implements "WMCP Tool"
{
    InherentEntitlements = X;
    InherentPermissions = X;

    procedure Describe(Definition: Codeunit "WMCP Definition"; Parameters: Codeunit "WMCP Schema")
    begin
        Definition.Declare('partner_raise_limit', 'Raise the credit limit', 'Adds to the credit limit of the open customer.');
        Definition.OfferOn(Database::Customer);
        Parameters.AddDecimal('by', 'The amount to add.');
    end;

    procedure Execute(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Data: JsonObject)
    var
        Customer: Record Customer;
        RecRef: RecordRef;
    begin
        Call.GetRecord(RecRef);
        RecRef.SetTable(Customer);
        Customer."Credit Limit (LCY)" += Arguments.GetDecimal('by', 0);
        Customer.Modify(true);
        Call.Disclose('New limit: ' + Format(Customer."Credit Limit (LCY)", 0, 9));
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::"WMCP Registry", OnRegisterTools, '', false, false)]
    local procedure Register(Registry: Codeunit "WMCP Registry")
    var
        Tool: Codeunit "Raise Limit";
        Clash: Codeunit "Raise Limit";
    begin
        Registry.Add(Tool);
        Registry.Add(Clash);
    end;
}
