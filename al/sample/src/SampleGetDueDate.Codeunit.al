namespace Sample.Terms;

using BCWebMCP;
using Microsoft.Foundation.PaymentTerms;

codeunit 77400 "Sample Get Due Date" implements "WMCP Tool"
{
    InherentEntitlements = X;
    InherentPermissions = X;

    procedure Describe(Definition: Codeunit "WMCP Definition"; Parameters: Codeunit "WMCP Schema")
    begin
        Definition.Declare('sample_get_due_date', 'Work out a due date', 'Returns when an invoice falls due under the open payment terms.');
        Definition.MarkAsRead();
        Definition.OfferOn(Database::"Payment Terms");
        Parameters.AddDate('documentDate', 'The date of the invoice. The default is the work date.');
    end;

    procedure Execute(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Data: JsonObject)
    var
        PaymentTerms: Record "Payment Terms";
        Json: Codeunit "WMCP Json";
        RecRef: RecordRef;
        DocumentDate: Date;
    begin
        Call.GetRecord(RecRef);
        RecRef.SetTable(PaymentTerms);
        DocumentDate := Arguments.GetDate('documentDate', WorkDate());
        Json.AddDate(Data, 'documentDate', DocumentDate);
        Json.AddDate(Data, 'dueDate', CalcDate(PaymentTerms."Due Date Calculation", DocumentDate));
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::"WMCP Registry", OnRegisterTools, '', false, false)]
    local procedure Register(Registry: Codeunit "WMCP Registry")
    var
        Tool: Codeunit "Sample Get Due Date";
    begin
        Registry.Add(Tool);
    end;
}
