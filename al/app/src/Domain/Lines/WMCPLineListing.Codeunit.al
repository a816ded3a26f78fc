namespace BCWebMCP;

/// <summary>The rows that a dialog shows for lines, and the amount that they add up to.</summary>
codeunit 77245 "WMCP Line Listing"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Sentences: List of [Text];
        Details: List of [Text];
        Amounts: List of [Decimal];
        DetailTok: Label '· %1', Locked = true;
        MoreMsg: Label '… and %1 more lines', Comment = '%1 = a count';

    /// <summary>Amount is what the line adds to the sum of the lines. A Detail gets a row of its own.</summary>
    procedure Add(Sentence: Text; Detail: Text; Amount: Decimal)
    begin
        Sentences.Add(Sentence);
        Details.Add(Detail);
        Amounts.Add(Amount);
    end;

    procedure ReplaceLast(Sentence: Text; Amount: Decimal)
    begin
        Sentences.Set(Sentences.Count(), Sentence);
        Amounts.Set(Amounts.Count(), Amount);
    end;

    procedure HasAny(): Boolean
    begin
        exit(Sentences.Count() > 0);
    end;

    procedure LineCount(): Integer
    begin
        exit(Sentences.Count());
    end;

    /// <summary>Abridge stops it after ten lines.</summary>
    /// <returns>The sum of those that were shown.</returns>
    procedure Disclose(Call: Codeunit "WMCP Call"; Abridge: Boolean) ShownAmount: Decimal
    var
        Index: Integer;
    begin
        ShownAmount := 0;
        for Index := 1 to Sentences.Count() do begin
            if Abridge and (Index > 10) then begin
                Call.Disclose(StrSubstNo(MoreMsg, Sentences.Count() - 10));
                exit(ShownAmount);
            end;
            Call.Disclose(Sentences.Get(Index));
            if Details.Get(Index) <> '' then
                Call.Disclose(StrSubstNo(DetailTok, Details.Get(Index)));
            ShownAmount += Amounts.Get(Index);
        end;
    end;
}
