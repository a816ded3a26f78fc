namespace BCWebMCP;

/// <summary>
/// The records that one call covers, in the order of their numbers. A call cannot be cancelled, so work that passes a budget
/// ends the scan early, and what it still covers is then exact. Read rows in the order of the numbers, between FirstNo and
/// LastNo, as "while Scan.GoesOn(Rows.Read()) do if Scan.Takes(Rows.No) then".
/// </summary>
codeunit 77164 "WMCP Scan"
{
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Positions: Dictionary of [Code[20], Integer];
        Loaded: List of [Code[20]];
        CoveredCount: Integer;
        RowsInRead: Integer;
        Calculations: Integer;
        ReadIsSpent: Boolean;

    /// <summary>Covers the records within the filters. NumberFieldNo is their primary key.</summary>
    procedure Load(var Records: RecordRef; NumberFieldNo: Integer)
    var
        Numbered: RecordRef;
        No: Code[20];
    begin
        Numbered := Records.Duplicate();
        Numbered.SecurityFiltering(SecurityFilter::Filtered);
        Numbered.SetLoadFields(NumberFieldNo);
        if Numbered.FindSet() then
            repeat
                No := Numbered.Field(NumberFieldNo).Value();
                Loaded.Add(No);
                if Loaded.Count() > RowBudget() then
                    exit;
                CoveredCount += 1;
                Positions.Add(No, CoveredCount);
            until Numbered.Next() = 0;
    end;

    /// <summary>The numbers that are still covered.</summary>
    procedure Numbers() Covered: List of [Code[20]]
    begin
        if CoveredCount > 0 then
            Covered := Loaded.GetRange(1, CoveredCount);
    end;

    /// <summary>The first number that is covered, or ''.</summary>
    procedure FirstNo(): Code[20]
    begin
        exit(NumberAt(1));
    end;

    /// <summary>The last number that is still covered, or ''.</summary>
    procedure LastNo(): Code[20]
    begin
        exit(NumberAt(CoveredCount));
    end;

    /// <summary>The first number that a budget has left out, or '' if the scan is whole.</summary>
    procedure FirstNoLeftOut(): Code[20]
    begin
        exit(NumberAt(CoveredCount + 1));
    end;

    /// <summary>Whether the record is still covered. One that a security filter hides never is.</summary>
    procedure Covers(No: Code[20]): Boolean
    var
        Position: Integer;
    begin
        if not Positions.Get(No, Position) then
            exit(false);
        exit(Position <= CoveredCount);
    end;

    /// <summary>Whether a read has another row, and budget for it. After false, the next read has a budget of its own.</summary>
    procedure GoesOn(HasRow: Boolean): Boolean
    begin
        if HasRow and (not ReadIsSpent) then
            exit(true);
        RowsInRead := 0;
        ReadIsSpent := false;
        exit(false);
    end;

    /// <summary>Counts a row that was read, and says whether its record is covered.</summary>
    procedure Takes(No: Code[20]): Boolean
    begin
        RowsInRead += 1;
        if RowsInRead > RowBudget() then
            ReadIsSpent := EndBefore(No);
        exit(Covers(No));
    end;

    /// <summary>As Takes, before work on one record that needs SQL statements of its own.</summary>
    procedure Calculates(No: Code[20]): Boolean
    begin
        if not Covers(No) then
            exit(false);
        Calculations += 1;
        if Calculations > CalculationBudget() then
            exit(not EndBefore(No));
        exit(true);
    end;

    // The first record is always covered, so that a call which goes on from here gets further.
    local procedure EndBefore(No: Code[20]): Boolean
    begin
        if (No = FirstNo()) or (not Covers(No)) then
            exit(false);
        CoveredCount := Positions.Get(No) - 1;
        exit(true);
    end;

    local procedure NumberAt(Position: Integer): Code[20]
    begin
        if (Position < 1) or (Position > Loaded.Count()) then
            exit('');
        exit(Loaded.Get(Position));
    end;

    local procedure RowBudget(): Integer
    begin
        exit(100000);
    end;

    local procedure CalculationBudget(): Integer
    begin
        exit(200);
    end;
}
