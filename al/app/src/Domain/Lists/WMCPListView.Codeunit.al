namespace BCWebMCP;

/// <summary>Says how a list is filtered and sorted, in terms that do not depend on the user's language.</summary>
codeunit 77220 "WMCP List View"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    /// <summary>One entry for each filter that the user or the page has set.</summary>
    procedure Filters(var RecRef: RecordRef) Result: JsonArray
    var
        Group: Integer;
    begin
        // -1 is the search box, 0 the filter pane, and 2 to 4 are the page's own.
        for Group := -1 to 4 do
            if Group <> 1 then begin
                RecRef.FilterGroup(Group);
                AddFilters(RecRef, Group = -1, Result);
            end;
        RecRef.FilterGroup(0);
    end;

    /// <summary>Whether the list limits what its FlowFields add up.</summary>
    procedure HasFlowFilter(var RecRef: RecordRef): Boolean
    var
        Group: Integer;
        Index: Integer;
        Found: Boolean;
    begin
        Found := false;
        for Index := 1 to RecRef.FieldCount() do
            if RecRef.FieldIndex(Index).Class() = FieldClass::FlowFilter then
                for Group := 0 to 4 do begin
                    RecRef.FilterGroup(Group);
                    if RecRef.FieldIndex(Index).GetFilter() <> '' then
                        Found := true;
                end;
        RecRef.FilterGroup(0);
        exit(Found);
    end;

    procedure SortFields(var RecRef: RecordRef) Numbers: List of [Integer]
    var
        Term: Text;
        Number: Integer;
    begin
        // As in VERSION(1) SORTING(Field2,Field1) WHERE(...).
        foreach Term in Between(RecRef.GetView(false), 'SORTING(', ')').Split(',') do
            if Evaluate(Number, DelChr(Term, '=', 'Field '), 9) then
                if RecRef.FieldExist(Number) then
                    Numbers.Add(Number);
    end;

    local procedure AddFilters(var RecRef: RecordRef; IsSearch: Boolean; var Result: JsonArray)
    var
        Candidate: FieldRef;
        Entry: JsonObject;
        Index: Integer;
    begin
        if RecRef.GetFilters() = '' then
            exit;
        for Index := 1 to RecRef.FieldCount() do begin
            Candidate := RecRef.FieldIndex(Index);
            if Candidate.GetFilter() <> '' then begin
                Clear(Entry);
                Entry.Add('field', Candidate.Name());
                Entry.Add('filter', InvariantFilter(RecRef.Number(), Candidate));
                if IsSearch then
                    Entry.Add('anyOfSearch', true);
                Result.Add(Entry);
            end;
        end;
    end;

    // GetFilter is in the user's language. A view without names is not, so the filter is read back from one that has no other.
    local procedure InvariantFilter(TableNo: Integer; Filtered: FieldRef) Result: Text
    var
        Scratch: RecordRef;
    begin
        if Filtered.Type() in [FieldType::Text, FieldType::Code] then
            exit(Filtered.GetFilter());
        Scratch.Open(TableNo, true);
        Scratch.Field(Filtered.Number()).SetFilter(Filtered.GetFilter());
        Result := Between(Scratch.GetView(false), '=1(', '))');
        if Result = '' then
            exit(Filtered.GetFilter());
        if Filtered.Type() = FieldType::Option then
            Result := NameOptions(Result, Filtered);
        if Filtered.Type() = FieldType::Boolean then
            Result := Result.Replace('0', 'false').Replace('1', 'true');
    end;

    local procedure NameOptions(Expression: Text; Filtered: FieldRef) Result: Text
    var
        Digits: Text;
        Symbol: Text;
        Ordinal: Integer;
        Index: Integer;
    begin
        // One step past the end, so that the last number is named too.
        for Index := 1 to StrLen(Expression) + 1 do begin
            Symbol := CopyStr(Expression, Index, 1);
            if (Symbol <> '') and (StrPos('0123456789', Symbol) > 0) then
                Digits += Symbol
            else begin
                if Digits <> '' then begin
                    Evaluate(Ordinal, Digits, 9);
                    Result += '''' + DelChr(Filtered.GetEnumValueNameFromOrdinalValue(Ordinal), '<>', ' ') + '''';
                end;
                Digits := '';
                Result += Symbol;
            end;
        end;
    end;

    local procedure Between(Whole: Text; Opening: Text; Closing: Text) Result: Text
    begin
        if StrPos(Whole, Opening) = 0 then
            exit('');
        Result := CopyStr(Whole, StrPos(Whole, Opening) + StrLen(Opening));
        if StrPos(Result, Closing) > 0 then
            Result := CopyStr(Result, 1, StrPos(Result, Closing) - 1);
    end;
}
