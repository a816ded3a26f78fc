namespace System.Environment;

/// Describes an on-premises environment, until the host calls SetEnvironment.
codeunit 457 "Environment Information"
{
    SingleInstance = true;

    var
        EnvironmentName: Text;
        Online: Boolean;

    procedure IsSaaS(): Boolean
    begin
        exit(Online);
    end;

    procedure IsSandbox(): Boolean
    begin
        exit(Online);
    end;

    procedure GetEnvironmentName(): Text
    begin
        if EnvironmentName = '' then
            exit('Production');
        exit(EnvironmentName);
    end;

    internal procedure SetEnvironment(NewOnline: Boolean; NewName: Text)
    begin
        Online := NewOnline;
        EnvironmentName := NewName;
    end;
}
