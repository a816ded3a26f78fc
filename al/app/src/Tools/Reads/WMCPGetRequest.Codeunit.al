namespace BCWebMCP;

codeunit 77133 "WMCP Get Request" implements "WMCP Tool"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    procedure Describe(Definition: Codeunit "WMCP Definition"; Parameters: Codeunit "WMCP Schema")
    begin
        Definition.Declare('bc_get_request', 'Look up a write',
            'Tells what became of a write, after PENDING or OUTCOME_UNKNOWN. It is still open while pending or approved. Only done means that anything was written.');
        Definition.MarkAsRead();
        Definition.MarkRecordAsOptional();
        Definition.OfferOnEveryPage();
        Parameters.AddText('requestId', '', 100);
        Parameters.Require('requestId');
    end;

    procedure Execute(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Data: JsonObject)
    var
        Requests: Codeunit "WMCP Requests";
    begin
        if not Requests.Describe(Arguments.GetText('requestId'), Data) then
            Call.Fail("WMCP Error Code"::RECORD_NOT_FOUND, 'This user has no write with that requestId in ' + CompanyName() + '.',
                'If the write was meant for this company, it never reached the person: call the tool again with the same requestId.');
    end;
}
