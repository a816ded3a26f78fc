namespace BCWebMCP;

/// <summary>The posting dates between the arguments fromDate and toDate, both included.</summary>
codeunit 77172 "WMCP Period"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        First: Date;
        Last: Date;

    /// <summary>An omitted date leaves that end open.</summary>
    procedure Load(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments")
    begin
        LoadWithDefaults(Call, Arguments, 0D, EndOfTime());
    end;

    /// <summary>The period ends on the work date and starts with that calendar year, unless the arguments say otherwise.</summary>
    procedure LoadYearToDate(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments")
    begin
        LoadWithDefaults(Call, Arguments, DMY2Date(1, 1, Date2DMY(Arguments.GetDate('toDate', WorkDate()), 3)), WorkDate());
    end;

    procedure FromDate(): Date
    begin
        exit(First);
    end;

    procedure ToDate(): Date
    begin
        exit(Last);
    end;

    procedure IsLimited(): Boolean
    begin
        exit((First <> 0D) or (Last <> EndOfTime()));
    end;

    procedure EndOfTime(): Date
    begin
        exit(DMY2Date(31, 12, 9999));
    end;

    local procedure LoadWithDefaults(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; DefaultFirst: Date; DefaultLast: Date)
    var
        Json: Codeunit "WMCP Json";
    begin
        First := Arguments.GetDate('fromDate', DefaultFirst);
        Last := Arguments.GetDate('toDate', DefaultLast);
        if First > Last then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'fromDate ' + Json.DateText(First) + ' is after toDate ' + Json.DateText(Last) + '.',
                'Pass both dates, with the earlier one as fromDate.');
    end;
}
