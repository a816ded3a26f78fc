namespace BCWebMCP;

/// <summary>Names, in a result, the figures that the user's permissions leave out or cut short.</summary>
codeunit 77171 "WMCP Gaps"
{
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Visibility: Codeunit "WMCP Visibility";
        Missing: JsonArray;
        Incomplete: JsonArray;

    /// <summary>Whether the user may read the table behind some figures. If not, they are noted as missing.</summary>
    procedure CanRead(Figures: Text; TableNo: Integer): Boolean
    var
        Call: Codeunit "WMCP Call";
    begin
        if Call.MayRead(TableNo) then
            exit(true);
        NoteUnreadable(Figures, TableNo);
        exit(false);
    end;

    /// <summary>As CanRead, for a sum over Rows. The figures are noted as incomplete if a security filter hides any.</summary>
    procedure CanSum(Figures: Text; Rows: Variant): Boolean
    var
        RecRef: RecordRef;
    begin
        Visibility.CopyOf(Rows, RecRef);
        if not CanRead(Figures, RecRef.Number()) then
            exit(false);
        if Visibility.HidesAny(RecRef) then
            NoteIncomplete(Figures, 'Only what this user may see: a security filter hides rows of the table ' + RecRef.Name() + '.');
        exit(true);
    end;

    /// <summary>Notes figures as missing because the user may not read a table. Figures is a list with commas.</summary>
    procedure NoteUnreadable(Figures: Text; TableNo: Integer)
    var
        RecRef: RecordRef;
    begin
        RecRef.Open(TableNo);
        NoteMissing(Figures, 'Left out: this user may not read the table ' + RecRef.Name() + '.');
    end;

    /// <summary>Notes figures that the result leaves out, so that their absence is not taken for zero.</summary>
    procedure NoteMissing(Figures: Text; Reason: Text)
    begin
        Missing.Add(Gap(Figures, Reason));
    end;

    /// <summary>Notes figures that the result has, but that do not cover everything.</summary>
    procedure NoteIncomplete(Figures: Text; Reason: Text)
    begin
        Incomplete.Add(Gap(Figures, Reason));
    end;

    /// <summary>Adds what has been noted, as missing and incomplete. Call it last.</summary>
    procedure AddTo(var Data: JsonObject)
    begin
        if Missing.Count() > 0 then
            Data.Add('missing', Missing);
        if Incomplete.Count() > 0 then
            Data.Add('incomplete', Incomplete);
    end;

    local procedure Gap(Figures: Text; Reason: Text) Result: JsonObject
    begin
        Result.Add('figures', Figures);
        Result.Add('reason', Reason);
    end;
}
