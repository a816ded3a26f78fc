namespace BCWebMCP;

codeunit 77223 "WMCP Find Records" implements "WMCP Tool"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        RecordTypes: Codeunit "WMCP Record Types";

    procedure Describe(Definition: Codeunit "WMCP Definition"; Parameters: Codeunit "WMCP Schema")
    begin
        Definition.Declare('bc_find_records', 'Find a customer, vendor or item',
            'Finds the customers, vendors and items whose number, name or description contains a text, ignoring case. Use it to get the exact number that other tools need.');
        Definition.MarkAsRead();
        Definition.MarkRecordAsOptional();
        Definition.OfferOnEveryPage();
        Parameters.AddText('text', 'Matched as one piece, with no wildcards, so one short word works best: "desk", not "oak desks".', 50);
        Parameters.Require('text');
        Parameters.AddChoice('recordType', 'Search only these. The default is all three.', RecordTypes.Names());
        Parameters.AddPaging();
    end;

    procedure Execute(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Data: JsonObject)
    var
        Pager: Codeunit "WMCP Pager";
        Card: Interface "WMCP Card";
        NotSearched: JsonArray;
        Sought: Text;
        Position: Text;
        TypeName: Text;
    begin
        Sought := Arguments.GetText('text').Trim();
        if Sought = '' then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'text is blank.', 'Give part of a number, name or description.');
        Position := Pager.StartWithin(CompanyName(), Call, Arguments, "WMCP Limit"::"List Rows");

        foreach TypeName in RecordTypes.Names() do
            if Arguments.GetText('recordType') in ['', TypeName] then begin
                Card := RecordTypes.Named(TypeName);
                if Arguments.Has('recordType') then
                    Call.RequireReach(Card.TableNo());
                if Call.MayReach(Card.TableNo()) then
                    if not Call.MayRead(Card.TableNo()) then
                        NotSearched.Add(TypeName)
                    else
                        // A position names the table in which the last page ended; the tables before it are done.
                        if (Position = '') or Position.StartsWith(TypeName + ':') then begin
                            SearchTable(Card, TypeName + ':', Sought, CopyStr(Position, StrLen(TypeName) + 2), Pager);
                            Position := '';
                        end;
            end;
        if NotSearched.Count() > 0 then
            Data.Add('notPermitted', NotSearched);
        Pager.Finish(Data, 'records');
    end;

    local procedure SearchTable(Card: Interface "WMCP Card"; Prefix: Text; Sought: Text; AfterNo: Text; Pager: Codeunit "WMCP Pager")
    var
        ListRows: Codeunit "WMCP List Rows";
        RecRef: RecordRef;
        NoField: FieldRef;
        NameField: FieldRef;
        Pattern: Text;
        More: Boolean;
    begin
        RecRef.Open(Card.TableNo());
        RecRef.SecurityFiltering(SecurityFilter::Filtered);
        NoField := RecordTypes.NumberField(RecRef);
        NameField := RecRef.Field(Card.NameFieldNo());

        Pattern := WithoutSyntax(Sought);
        // A row passes if any filter of group -1 matches it.
        RecRef.FilterGroup(-1);
        NameField.SetFilter('@*' + Pattern + '*');
        if StrLen(Pattern) <= NoField.Length() then
            NoField.SetFilter('@*' + Pattern + '*');
        RecRef.FilterGroup(0);

        NoField.Value(CopyStr(AfterNo, 1, 20));
        More := RecRef.Find('>');
        while More do begin
            if (not Pattern.Contains('?')) or Holds(NoField, Sought) or Holds(NameField, Sought) then begin
                if Pager.IsFull() then
                    exit;
                Pager.Add(ListRows.RowOf(RecRef, false), Prefix + Format(NoField.Value()));
            end;
            More := RecRef.Next() <> 0;
        end;
    end;

    /// <summary>Puts ? for each character that could be filter syntax. Holds then checks those places.</summary>
    local procedure WithoutSyntax(Sought: Text) Pattern: Text
    var
        CharCode: Integer;
        Index: Integer;
    begin
        Pattern := Sought;
        for Index := 1 to StrLen(Pattern) do begin
            CharCode := Pattern[Index];
            // Space, hyphen, digits, and the letters of ASCII and of the alphabets after it.
            if not (CharCode in [32, 45, 48 .. 57, 65 .. 90, 97 .. 122, 192 .. 8191]) then
                Pattern[Index] := '?';
        end;
    end;

    local procedure Holds(Source: FieldRef; Sought: Text): Boolean
    begin
        exit(StrPos(LowerCase(Format(Source.Value())), LowerCase(Sought)) > 0);
    end;
}
