namespace BCWebMCP;

codeunit 77222 "WMCP Get Current List" implements "WMCP Tool"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        ListView: Codeunit "WMCP List View";

    procedure Describe(Definition: Codeunit "WMCP Definition"; Parameters: Codeunit "WMCP Schema")
    var
        Scopes: List of [Text];
    begin
        Definition.Declare('bc_get_current_list', 'Read the open list',
            'Returns the rows of the open list under the person''s own filters and sorting.');
        Definition.MarkAsRead();
        Definition.MarkRecordAsOptional();
        Definition.OfferOnLists();
        Scopes.AddRange('filtered', 'selected');
        Parameters.AddChoice('scope', 'selected is the rows that they have just shared with Share Selection with Agents.', Scopes);
        Parameters.AddBoolean('includeTotals', 'Also count all the rows.');
        Parameters.AddPaging();
    end;

    procedure Execute(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Data: JsonObject)
    var
        Gaps: Codeunit "WMCP Gaps";
        Host: Codeunit "WMCP Host Page";
        ListRows: Codeunit "WMCP List Rows";
        Pager: Codeunit "WMCP Pager";
        RecRef: RecordRef;
        SortFields: List of [Integer];
        ViewText: Text;
        More: Boolean;
    begin
        ListRows.Start(Call, Call.TableNo());
        Host := Call.GetHost();
        if Host.IsEmptied() then begin
            AnswerEmpty(Call, Arguments, Data);
            exit;
        end;
        Host.GetView(RecRef);
        DescribeView(RecRef, Data);
        if Arguments.GetText('scope') = 'selected' then begin
            if not Host.IsSelectionShared() then
                Call.Fail("WMCP Error Code"::NO_CURRENT_RECORD, 'The person has not shared a selection, or has clicked or typed in the page since.',
                    'Ask them to select the rows and choose the action Share Selection with Agents. The other tools read the current row.');
            Host.GetSelection(RecRef);
            Data.Add('scope', 'selected');
        end else
            Data.Add('scope', 'filtered');
        // A page loads only the fields that it shows, and each row would fetch the others by itself.
        RecRef.SetLoadFields();
        SortFields := ListView.SortFields(RecRef);
        Data.WriteTo(ViewText);
        if Arguments.GetBoolean('includeTotals') then
            Data.Add('totalCount', RecRef.Count());

        More := FindAfter(RecRef, SortFields, Pager.StartWithin(ViewText, Call, Arguments, "WMCP Limit"::"List Rows"), Call);
        while More do begin
            if Pager.IsFull() then
                break;
            Pager.Add(ListRows.ListedRow(RecRef), PositionOf(RecRef, SortFields));
#pragma warning disable AA0181 // The Find is in FindAfter.
            More := RecRef.Next() <> 0;
#pragma warning restore AA0181
        end;
        Pager.Finish(Data, 'rows');
        ListRows.AddLegend(RecRef, Gaps, Data);
        Gaps.AddTo(Data);
    end;

    /// <summary>With no filters: the list never handed over the one that emptied it.</summary>
    local procedure AnswerEmpty(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Data: JsonObject)
    var
        Pager: Codeunit "WMCP Pager";
    begin
        Pager.Start(Call, Arguments, "WMCP Limit"::"List Rows");
        if Arguments.GetBoolean('includeTotals') then
            Data.Add('totalCount', 0);
        Pager.Finish(Data, 'rows');
    end;

    local procedure DescribeView(var RecRef: RecordRef; var Data: JsonObject)
    var
        SortedBy: JsonArray;
        Number: Integer;
    begin
        foreach Number in ListView.SortFields(RecRef) do
            SortedBy.Add(RecRef.Field(Number).Name());
        Data.Add('table', RecRef.Name());
        Data.Add('filters', ListView.Filters(RecRef));
        Data.Add('sortedBy', SortedBy);
        Data.Add('descending', not RecRef.Ascending());
    end;

    /// <summary>A row's id, and a checksum of what it is sorted by: a row that has moved is no place to resume from.</summary>
    local procedure PositionOf(var RecRef: RecordRef; SortFields: List of [Integer]): Text
    var
        Checksum: Codeunit "WMCP Checksum";
        SortField: FieldRef;
        SortValues: Text;
        Number: Integer;
    begin
        foreach Number in SortFields do begin
            SortField := RecRef.Field(Number);
            // Find also needs the value, to know where in the order the row stands.
            if SortField.Class() = FieldClass::FlowField then
                SortField.CalcField();
            SortValues += '|' + Format(SortField.Value(), 0, 9);
        end;
        exit(Checksum.Compute(SortValues) + DelChr(Format(RecRef.Field(RecRef.SystemIdNo()).Value()), '=', '{}'));
    end;

    local procedure FindAfter(var RecRef: RecordRef; SortFields: List of [Integer]; Position: Text; Call: Codeunit "WMCP Call"): Boolean
    var
        LastId: Guid;
    begin
        if Position = '' then
            exit(RecRef.Find('-'));
        if Evaluate(LastId, CopyStr(Position, 11)) then
            if RecRef.GetBySystemId(LastId) then
                if PositionOf(RecRef, SortFields) = Position then
                    exit(RecRef.Next() <> 0);
        Call.Fail("WMCP Error Code"::RECORD_CHANGED, 'The row at which the last page ended has been deleted or has moved.',
            'Omit cursor to read the list again from its start.');
    end;
}
