namespace System.DateTime;

/// Every session's time zone is UTC.
codeunit 3006 DotNet_DateTimeOffset
{
    InherentPermissions = X;

    procedure GetOffset(): Duration
    begin
        exit(0);
    end;

    procedure ConvertToUtcDateTime(DateTimeSource: DateTime): DateTime
    begin
        exit(DateTimeSource);
    end;
}
