namespace BCWebMCP;

/// <summary>Which conditions, sort orders and dates the record types can be listed by.</summary>
codeunit 77609 "WMCP List Questions"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    /// <summary>What the call asks beyond a list by number, as "WMCP Rankings" spells it.</summary>
    procedure Asked(Arguments: Codeunit "WMCP Arguments") Questions: List of [Text]
    var
        DateNames: List of [Text];
        Name: Text;
    begin
        if Arguments.Has('where') then
            Questions.Add('where=' + Arguments.GetText('where'));
        if not (Arguments.GetText('sortBy') in ['', 'no']) then
            Questions.Add('sortBy=' + Arguments.GetText('sortBy'));
        DateNames.AddRange('fromDate', 'toDate', 'asOf');
        foreach Name in DateNames do
            if Arguments.Has(Name) then
                Questions.Add(Name);
    end;

    procedure RequireAnswerable(Call: Codeunit "WMCP Call"; Card: Interface "WMCP Card"; Questions: List of [Text])
    var
        Display: Codeunit "WMCP Display";
        Offered: List of [Text];
        Question: Text;
        Hint: Text;
    begin
        Offered := QuestionsOf(Card);
        Hint := 'This record type is only listed by number, so leave that argument out.';
        if Offered.Count() > 0 then
            Hint := 'This record type takes: ' + Display.Join(Offered, ', ') + '.';
        foreach Question in Questions do
            if not Offered.Contains(Question) then
                Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, Question + ' does not apply to this record type.', Hint);
    end;

    procedure ChoicesOf(Prefix: Text) Choices: List of [Text]
    var
        RecordTypes: Codeunit "WMCP Record Types";
        TypeName: Text;
        Question: Text;
        Choice: Text;
    begin
        foreach TypeName in RecordTypes.Names() do
            foreach Question in QuestionsOf(RecordTypes.Named(TypeName)) do begin
                Choice := CopyStr(Question, StrLen(Prefix) + 1);
                if Question.StartsWith(Prefix) and (not Choices.Contains(Choice)) then
                    Choices.Add(Choice);
            end;
    end;

    local procedure QuestionsOf(Card: Interface "WMCP Card") Questions: List of [Text]
    var
        Rankings: Interface "WMCP Rankings";
    begin
        if not (Card is "WMCP Rankings") then
            exit;
        Rankings := Card as "WMCP Rankings";
        Questions := Rankings.ListQuestions();
    end;
}
