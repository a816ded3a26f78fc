namespace BCWebMCP;

/// <summary>
/// Opens the page that a tool has asked for, in a step of its own: only the bridge knows whether the call is still wanted
/// and the person is not typing. A hidden tab loads no FactBox, so there the page is deferred until the person returns,
/// and this FactBox answers for it meanwhile.
/// </summary>
codeunit 77126 "WMCP Opener"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        AskedBy: Codeunit "WMCP Message";
        Asked: Codeunit "WMCP Next Page";
        Deferred: Codeunit "WMCP Next Page";

    /// <summary>Keeps the page that a call has asked for, in place of any earlier call's.</summary>
    procedure Remember(Request: Codeunit "WMCP Message"; Reply: Codeunit "WMCP Reply")
    begin
        AskedBy := Request;
        Asked := Reply.GetNextPage();
    end;

    /// <summary>Ties an open message to the call that it continues.</summary>
    procedure Resume(Request: Codeunit "WMCP Message"; Reply: Codeunit "WMCP Reply")
    begin
        if (Request.FirstStepId() <> AskedBy.Id()) or (not Asked.IsChosen()) then
            Reply.Fail("WMCP Error Code"::INTERNAL_ERROR, 'No page is waiting to be opened.', 'Call again if it is still needed.');
        Request.Continues(AskedBy);
    end;

    procedure Open(Request: Codeunit "WMCP Message"; Reply: Codeunit "WMCP Reply"): Codeunit "WMCP Host Page"
    var
        Opened: Codeunit "WMCP Host Page";
        NoPage: Codeunit "WMCP Next Page";
        NoData: JsonObject;
    begin
        Opened := Asked.AsHost();
        Deferred := NoPage;
        if Request.IsFromHiddenTab() then
            Deferred := Asked
        else
            Reply.ShowAfterwards(Asked);
        Asked := NoPage;
        Reply.Succeed(Opened.Context(), NoData);
        exit(Opened);
    end;

    /// <summary>Whether the open step has a row of its own in the audit log. A write's row tells it all.</summary>
    procedure IsAudited(): Boolean
    begin
        exit(AskedBy.Kind() <> 'execute');
    end;

    /// <summary>Opens or drops the deferred page, if a hello says that the person is back.</summary>
    procedure Settle(Request: Codeunit "WMCP Message"; Reply: Codeunit "WMCP Reply")
    var
        NoPage: Codeunit "WMCP Next Page";
    begin
        if Request.FateOfDeferred() = '' then
            exit;
        if Request.FateOfDeferred() = 'open' then
            Reply.ShowAfterwards(Deferred);
        Deferred := NoPage;
    end;

    procedure HasDeferred(): Boolean
    begin
        exit(Deferred.IsChosen());
    end;

    /// <summary>The page that the tools are about.</summary>
    procedure HostInsteadOf(OwnPage: Codeunit "WMCP Host Page"): Codeunit "WMCP Host Page"
    begin
        if Deferred.IsChosen() then
            exit(Deferred.AsHost());
        exit(OwnPage);
    end;
}
