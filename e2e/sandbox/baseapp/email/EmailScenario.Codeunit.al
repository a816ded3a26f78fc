namespace System.Email;

codeunit 8893 "Email Scenario"
{
    /// A scenario with no account of its own takes the default one.
    procedure GetEmailAccount(Scenario: Enum "Email Scenario"; var EmailAccount: Record "Email Account"): Boolean
    var
        Assigned: Record "Email Scenario";
        TempOffered: Record "Email Account" temporary;
        Connector: Interface "Email Connector";
    begin
        if not Assigned.Get(Scenario) then
            if not Assigned.Get(Scenario::Default) then
                exit(false);
        Connector := Assigned.Connector;
        Connector.GetAccounts(TempOffered);
        TempOffered.SetRange("Account Id", Assigned."Account Id");
        if not TempOffered.FindFirst() then
            exit(false);
        EmailAccount := TempOffered;
        EmailAccount.Connector := Assigned.Connector;
        exit(true);
    end;

    procedure SetEmailAccount(Scenario: Enum "Email Scenario"; EmailAccount: Record "Email Account")
    var
        Assigned: Record "Email Scenario";
    begin
        UnassignScenario(Scenario);
        Assigned.Scenario := Scenario;
        Assigned.Connector := EmailAccount.Connector;
        Assigned."Account Id" := EmailAccount."Account Id";
        Assigned.Insert();
    end;

    procedure UnassignScenario(Scenario: Enum "Email Scenario")
    var
        Assigned: Record "Email Scenario";
    begin
        if Assigned.Get(Scenario) then
            Assigned.Delete();
    end;
}
