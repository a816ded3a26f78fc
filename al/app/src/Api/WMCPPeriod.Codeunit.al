namespace BCWebMCP;

/// <summary>The posting dates between the arguments fromDate and toDate, both included.</summary>
codeunit 77172 "WMCP Period"
{
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        FirstDay: Date;
        LastDay: Date;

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

    /// <summary>The first day, or 0D if that end is open.</summary>
    procedure FromDate(): Date
    begin
        exit(FirstDay);
    end;

    /// <summary>The last day, or EndOfTime if that end is open.</summary>
    procedure ToDate(): Date
    begin
        exit(LastDay);
    end;

    /// <summary>Whether either end is set.</summary>
    procedure IsLimited(): Boolean
    begin
        exit((FirstDay <> 0D) or (LastDay <> EndOfTime()));
    end;

    /// <summary>The last date that a filter can hold.</summary>
    procedure EndOfTime(): Date
    begin
        exit(DMY2Date(31, 12, 9999));
    end;

    local procedure LoadWithDefaults(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; DefaultFirst: Date; DefaultLast: Date)
    var
        Json: Codeunit "WMCP Json";
    begin
        FirstDay := Arguments.GetDate('fromDate', DefaultFirst);
        LastDay := Arguments.GetDate('toDate', DefaultLast);
        if FirstDay > LastDay then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'fromDate ' + Json.DateText(FirstDay) + ' is after toDate ' + Json.DateText(LastDay) + '.',
                'Pass both dates, with the earlier one as fromDate.');
    end;
}
