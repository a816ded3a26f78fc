namespace BCWebMCP;

/// <summary>Tells whether the user's security filters keep rows out of a figure. It returns no hidden row.</summary>
codeunit 77170 "WMCP Visibility"
{
    InherentEntitlements = X;
    InherentPermissions = X;

    /// <summary>Whether a security filter hides a row within the filters of Rows, a record or a RecordRef.</summary>
    procedure HidesAny(Rows: Variant): Boolean
    var
        Probe: RecordRef;
        AllRows: Integer;
    begin
        CopyOf(Rows, Probe);
        // Most users have no filter, and the counts can cover a whole ledger.
        if not IsFiltered(Probe.Number()) then
            exit(false);
        Probe.SecurityFiltering(SecurityFilter::Ignored);
        AllRows := Probe.Count();
        Probe.SecurityFiltering(SecurityFilter::Filtered);
        exit(Probe.Count() < AllRows);
    end;

    /// <summary>Whether the user has a security filter on a table that they may read. Unlike HidesAny, it counts no rows.</summary>
    procedure IsFiltered(TableNo: Integer): Boolean
    var
        Probe: RecordRef;
    begin
        Probe.Open(TableNo);
        if not Probe.ReadPermission() then
            exit(true);
        if TryReadUnfiltered(Probe) then
            exit(false);
        exit(true);
    end;

    /// <summary>Ends the call with PERMISSION_DENIED unless the user sees every row within the filters of Rows.</summary>
    procedure RequireAll(Call: Codeunit "WMCP Call"; Rows: Variant)
    var
        Probe: RecordRef;
    begin
        CopyOf(Rows, Probe);
        Call.RequireRead(Probe.Number());
        if HidesAny(Probe) then
            Refuse(Call, 'rows of the table ' + Probe.Name());
    end;

    /// <summary>Ends the call with PERMISSION_DENIED. HiddenRows completes "A security filter hides …".</summary>
    procedure Refuse(Call: Codeunit "WMCP Call"; HiddenRows: Text)
    begin
        Call.Fail("WMCP Error Code"::PERMISSION_DENIED, 'A security filter hides ' + HiddenRows + ' from this user, and the answer would be wrong without them.',
            'Tell the person to ask someone who sees all of them. Do not estimate the figure from other tools.');
    end;

    /// <summary>Gives Target the table and filters of Rows, a record or a RecordRef, and leaves Rows as it is.</summary>
    procedure CopyOf(Rows: Variant; var Target: RecordRef)
    var
        Original: RecordRef;
    begin
        if Rows.IsRecordRef() then
            Original := Rows
        else
            Original.GetTable(Rows);
        Target := Original.Duplicate();
    end;

    [TryFunction]
    local procedure TryReadUnfiltered(var Probe: RecordRef)
    begin
        Probe.SecurityFiltering(SecurityFilter::Disallowed);
        if Probe.IsEmpty() then
            exit;
    end;
}
