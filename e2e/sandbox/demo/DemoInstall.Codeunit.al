namespace Demo;

/// Seeds a new company. Dates are relative to the work date; docs/sandbox.md lists the main cases.
codeunit 50000 "Demo Install"
{
    Subtype = Install;

    trigger OnInstallAppPerCompany()
    var
        DemoSetup: Codeunit "Demo Setup";
        DemoParties: Codeunit "Demo Parties";
        DemoItems: Codeunit "Demo Items";
        DemoHistory: Codeunit "Demo History";
        DemoOpenDocuments: Codeunit "Demo Open Documents";
        DemoBank: Codeunit "Demo Bank";
        DemoOffice: Codeunit "Demo Office";
        DemoAliases: Codeunit "Demo Aliases";
        DemoReordering: Codeunit "Demo Reordering";
        DemoApprovals: Codeunit "Demo Approvals";
    begin
        DemoSetup.Create();
        DemoParties.Create();
        DemoItems.Create();
        DemoHistory.Create();
        DemoOpenDocuments.Create();
        DemoBank.Create();
        DemoOffice.Create();
        DemoAliases.Create();
        DemoReordering.Create();
        DemoApprovals.Create();
        DemoParties.Block();
    end;
}
