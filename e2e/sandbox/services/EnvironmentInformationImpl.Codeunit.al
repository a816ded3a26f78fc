namespace System.Environment;

/// A production environment on premises, with no background sessions.
codeunit 3702 "Environment Information Impl."
{
    Access = Internal;
    InherentPermissions = X;

    procedure IsOnPrem(): Boolean
    begin
        exit(true);
    end;

    procedure IsProduction(): Boolean
    begin
        exit(true);
    end;

    procedure IsSandbox(): Boolean
    begin
        exit(false);
    end;

    procedure IsSaaS(): Boolean
    begin
        exit(false);
    end;

    procedure IsSaaSInfrastructure(): Boolean
    begin
        exit(false);
    end;

    procedure IsFinancials(): Boolean
    begin
        exit(false);
    end;

    procedure CanStartSession(): Boolean
    begin
        exit(false);
    end;

    procedure GetEnvironmentName(): Text
    begin
        exit('Production');
    end;

    procedure GetApplicationFamily(): Text
    begin
        exit('W1');
    end;
}
