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
        Definition.Declare('bc_find_records', 'Find a record',
            'Finds the exact number of a record by part of its number or name, an e-mail or a contact, or by a whole item reference, GTIN or document number.');
        Definition.MarkAsRead();
        Definition.MarkRecordAsOptional();
        Definition.OfferOnEveryPage();
        Parameters.AddText('text', 'No wildcards.', 200);
        Parameters.Require('text');
        Parameters.AddChoice('recordType', '', RecordTypes.Names());
        Parameters.AddPaging();
    end;

    procedure Execute(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Data: JsonObject)
    var
        Finder: Codeunit "WMCP Finder";
        Gaps: Codeunit "WMCP Gaps";
        Pager: Codeunit "WMCP Pager";
        FoundAny: Boolean;
    begin
        if Arguments.GetText('text').Trim() = '' then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'text is blank.', 'Give part of a number, name or description.');
        Call.Qualify('*', 'match,matchedBy,hint,notPermitted');
        Finder.Start(Call, Arguments.GetText('text'), Pager, Pager.StartWithin(CompanyName(), Call, Arguments, "WMCP Limit"::"List Rows"), Gaps);
        IncludeTypes(Call, Arguments, Finder, Data);
        FoundAny := Finder.FillPage(not (Arguments.Has('recordType') or Call.IsConfined()));
        Pager.Finish(Data, 'records');
        if FoundAny then
            Data.Add('rule', 'The best come first. Unless one row alone is exact, make sure which the person means. A match with a customerNo or vendorNo holds only for that party.')
        else
            if not (Arguments.Has('cursor') or Data.Contains('nextCursor')) then
                Data.Add('hint', HintFor(Call, Arguments));
        Gaps.AddTo(Data);
    end;

    local procedure IncludeTypes(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; Finder: Codeunit "WMCP Finder"; var Data: JsonObject)
    var
        Card: Interface "WMCP Card";
        NotSearched: JsonArray;
        TypeName: Text;
    begin
        foreach TypeName in RecordTypes.Names() do
            if Arguments.GetText('recordType') in ['', TypeName] then begin
                Card := RecordTypes.Named(TypeName);
                if Arguments.Has('recordType') then
                    Call.RequireReach(Card.TableNo());
                if Call.MayReach(Card.TableNo()) then
                    if Call.MayRead(Card.TableNo()) then
                        Finder.Include(TypeName)
                    else
                        NotSearched.Add(TypeName);
            end;
        if NotSearched.Count() > 0 then
            Data.Add('notPermitted', NotSearched);
    end;

    local procedure HintFor(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments") Hint: Text
    begin
        if Call.IsConfined() then
            exit('Nothing matches. This agent may search only numbers and names, so try one word of the name.');
        if Arguments.GetText('text').Contains('@') then
            exit('Nothing matches. Try the address from the @ on, or one word of the company''s name.');
        Hint := 'Nothing that this user may see matches. Try one word of the name. An item reference must be whole and valid on the work date. ';
        if Arguments.Has('recordType') then
            exit(Hint + 'Omit recordType to search all types, and document numbers.');
        exit(Hint + 'A document number must be whole, and bc_get_documents finds the other party''s number as externalDocumentNo.');
    end;
}
