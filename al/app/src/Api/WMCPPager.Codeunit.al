namespace BCWebMCP;

/// <summary>
/// Builds one page of a list within the administrator's limits. Call Start, then for each row IsFull and Add, then Finish.
/// The tool declares its parameters with "WMCP Schema".AddPaging.
/// </summary>
codeunit 77106 "WMCP Pager"
{
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Checksum: Codeunit "WMCP Checksum";
        Reply: Codeunit "WMCP Reply";
        Rows: JsonArray;
        Cursors: List of [Text];
        Scope: Text;
        StopCursor: Text;
        PageSize: Integer;
        Clamped: Boolean;
        HasMore: Boolean;

    /// <returns>The position of the last row that the agent has, or '' for the first page.</returns>
    procedure Start(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; Limit: Enum "WMCP Limit"): Text
    var
        Host: Codeunit "WMCP Host Page";
    begin
        Host := Call.GetHost();
        exit(StartWithin(Host.Token(), Call, Arguments, Limit));
    end;

    /// <summary>As Start, for rows that depend on Subject and not on the page's record. A cursor is good for one subject.</summary>
    procedure StartWithin(Subject: Text; Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; Limit: Enum "WMCP Limit") Position: Text
    var
        Setup: Record "WMCP Setup";
        PagingNames: Text;
        Cursor: Text;
        DefaultCount: Integer;
        MaxCount: Integer;
    begin
        Reply := Call.GetReply();
        Setup.GetLimit(Limit, DefaultCount, MaxCount);
        PageSize := Arguments.GetInteger('count', DefaultCount);
        Clamped := PageSize > MaxCount;
        if Clamped then
            PageSize := MaxCount;

        PagingNames := 'count,cursor,fields,includeTotals';
        Scope := Checksum.Compute(Call.GetToolName() + '|' + Subject + '|' + Arguments.TextWithout(PagingNames.Split(',')));
        if not Arguments.Has('cursor') then
            exit('');
        Cursor := Arguments.GetText('cursor');
        Position := CopyStr(Cursor, StrPos(Cursor, '.') + 1);
        if Cursor <> CursorAfter(Position) then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'The cursor is not one that this tool gave for this record and these arguments.',
                'Pass nextCursor unchanged with the same other arguments, or omit cursor to start again.');
    end;

    /// <summary>How many rows this page may hold.</summary>
    procedure GetPageSize(): Integer
    begin
        exit(PageSize);
    end;

    /// <summary>Ask when there is another row to add: true also notes that the list goes on.</summary>
    procedure IsFull(): Boolean
    begin
        HasMore := Rows.Count() >= PageSize;
        exit(HasMore);
    end;

    /// <summary>Position is what Start will return to resume after this row: a key value, never a row number.</summary>
    procedure Add(Row: JsonObject; Position: Text)
    begin
        Rows.Add(Row);
        Cursors.Add(CursorAfter(Position));
    end;

    /// <summary>Ends a page that is not full, because a scan has spent its budget. The next page resumes after Position.</summary>
    procedure StopAfter(Position: Text)
    begin
        HasMore := true;
        StopCursor := CursorAfter(Position);
    end;

    /// <summary>Adds the rows under ListName, with hasMore, nextCursor and countClampedTo.</summary>
    procedure Finish(var Data: JsonObject; ListName: Text)
    begin
        Data.Add(ListName, Rows);
        Data.Add('hasMore', HasMore);
        if StopCursor <> '' then
            Data.Add('nextCursor', StopCursor)
        else
            if HasMore then
                Data.Add('nextCursor', Cursors.Get(Cursors.Count()));
        if Clamped then
            Data.Add('countClampedTo', PageSize);
        Reply.SetList(ListName, Cursors);
    end;

    local procedure CursorAfter(Position: Text): Text
    begin
        exit(Checksum.Compute(Scope + Position) + '.' + Position);
    end;
}
