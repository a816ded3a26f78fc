namespace BCWebMCP;

/// <summary>Filters and ranks records by how their own number and name match a search's text.</summary>
codeunit 77607 "WMCP Card Matches"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        RecordTypes: Codeunit "WMCP Record Types";
        SearchText: Codeunit "WMCP Search Text";

    procedure Start(NewSearchText: Codeunit "WMCP Search Text")
    begin
        SearchText := NewSearchText;
    end;

    /// <returns>False if the text is too long for any field to have this rank.</returns>
    procedure OpenCandidates(Card: Interface "WMCP Card"; Rank: Integer; var RecRef: RecordRef) Narrowed: Boolean
    var
        Source: FieldRef;
        Number: Integer;
    begin
        RecRef.Open(Card.TableNo());
        RecRef.SecurityFiltering(SecurityFilter::Filtered);
        // A row passes if any filter of group -1 matches it.
        RecRef.FilterGroup(-1);
        foreach Number in OwnFields(Card, RecRef).Values() do begin
            Source := RecRef.Field(Number);
            if (StrLen(SearchText.Sought()) <= Source.Length()) or ((Number = Card.NameFieldNo()) and (not SearchText.IsLiteral(Rank))) then begin
                Source.SetFilter(SearchText.FilterFor(Rank));
                Narrowed := true;
            end;
        end;
        RecRef.FilterGroup(0);
    end;

    /// <summary>For a row that has passed the filter of this rank.</summary>
    procedure IsOfRank(Card: Interface "WMCP Card"; var RecRef: RecordRef; Rank: Integer; var MatchedBy: JsonArray): Boolean
    var
        Best: Integer;
    begin
        Best := OwnRank(Card, RecRef, Rank, MatchedBy);
        if (Best <> SearchText.NoRank()) or (Rank <> SearchText.LoosestRank()) then
            exit(Best = Rank);
        MatchedBy.Add(Reason('name'));
        exit(SearchText.MayDifferInAccents(Format(RecRef.Field(Card.NameFieldNo()).Value())));
    end;

    /// <summary>The better rank of the number and the name. MatchedBy becomes those of the two that have the rank Wanted.</summary>
    procedure OwnRank(Card: Interface "WMCP Card"; var RecRef: RecordRef; Wanted: Integer; var MatchedBy: JsonArray) Best: Integer
    var
        Numbers: Dictionary of [Text, Integer];
        Name: Text;
        Rank: Integer;
    begin
        Clear(MatchedBy);
        Best := SearchText.NoRank();
        Numbers := OwnFields(Card, RecRef);
        foreach Name in Numbers.Keys() do begin
            Rank := SearchText.RankOf(Format(RecRef.Field(Numbers.Get(Name)).Value()));
            if Rank < Best then
                Best := Rank;
            if Rank = Wanted then
                MatchedBy.Add(Reason(Name));
        end;
    end;

    procedure Reason(Name: Text) Result: JsonObject
    begin
        Result.Add('field', Name);
    end;

    local procedure OwnFields(Card: Interface "WMCP Card"; var RecRef: RecordRef) Numbers: Dictionary of [Text, Integer]
    begin
        Numbers.Add('no', RecordTypes.NumberField(RecRef).Number());
        Numbers.Add('name', Card.NameFieldNo());
    end;
}
