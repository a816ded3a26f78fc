namespace BCWebMCP;

/// <summary>Counts and sums customer or vendor entries in one statement.</summary>
codeunit 77207 "WMCP Entry Totals"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Account: Codeunit "WMCP Party Account";
        AmountTotal: Codeunit "WMCP Money Total";
        HeldTotal: Codeunit "WMCP Money Total";
        RemainingTotal: Codeunit "WMCP Money Total";
        EntryCount: Integer;
        HasHeld: Boolean;

    procedure Calculate(NewAccount: Codeunit "WMCP Party Account"; Wanted: Codeunit "WMCP Entry Filter")
    begin
        Account := NewAccount;
        if Account.IsVendor() then
            SumVendorEntries(Wanted)
        else
            SumCustomerEntries(Wanted);
    end;

    procedure ToJson() Result: JsonObject
    begin
        Result.Add('count', EntryCount);
        AmountTotal.AddTo(Result, 'amount');
        RemainingTotal.AddTo(Result, 'remaining');
        if HasHeld then
            HeldTotal.AddTo(Result, 'remainingOnHold');
    end;

    local procedure SumCustomerEntries(Wanted: Codeunit "WMCP Entry Filter")
    var
        Sums: Query "WMCP Customer Entry Sums";
    begin
        if not Account.IsEveryParty() then
            Sums.SetRange(PartyNo, Account.GetNo());
        if Wanted.IsOpenOnly() then begin
            Sums.SetRange(IsOpen, true);
            Sums.SetRange(DueDate, 0D, Wanted.DueBy());
        end;
        Sums.SetRange(PostingDate, Wanted.FromDate(), Wanted.ToDate());
        Sums.SetFilter(OnHold, Wanted.HoldFilter());
        Sums.Open();
        while Sums.Read() do begin
            AddGroup(Sums.CurrencyCode, Sums.EntryCount, Sums.Total, Sums.TotalLocal);
            AddRemaining(Sums.CurrencyCode, Sums.OnHold <> '', Sums.Remaining, Sums.RemainingLocal);
        end;
    end;

    local procedure SumVendorEntries(Wanted: Codeunit "WMCP Entry Filter")
    var
        Sums: Query "WMCP Vendor Entry Sums";
    begin
        if not Account.IsEveryParty() then
            Sums.SetRange(PartyNo, Account.GetNo());
        if Wanted.IsOpenOnly() then begin
            Sums.SetRange(IsOpen, true);
            Sums.SetRange(DueDate, 0D, Wanted.DueBy());
        end;
        Sums.SetRange(PostingDate, Wanted.FromDate(), Wanted.ToDate());
        Sums.SetFilter(OnHold, Wanted.HoldFilter());
        Sums.Open();
        while Sums.Read() do begin
            AddGroup(Sums.CurrencyCode, Sums.EntryCount, Sums.Total, Sums.TotalLocal);
            AddRemaining(Sums.CurrencyCode, Sums.OnHold <> '', Sums.Remaining, Sums.RemainingLocal);
        end;
    end;

    local procedure AddGroup(CurrencyCode: Code[10]; GroupCount: Integer; Amount: Decimal; LocalAmount: Decimal)
    begin
        EntryCount += GroupCount;
        AmountTotal.Add(CurrencyCode, Account.WithCardSign(Amount), Account.WithCardSign(LocalAmount));
    end;

    local procedure AddRemaining(CurrencyCode: Code[10]; IsHeld: Boolean; Amount: Decimal; LocalAmount: Decimal)
    begin
        RemainingTotal.Add(CurrencyCode, Account.WithCardSign(Amount), Account.WithCardSign(LocalAmount));
        if (not IsHeld) or (Amount = 0) then
            exit;
        HeldTotal.Add(CurrencyCode, Account.WithCardSign(Amount), Account.WithCardSign(LocalAmount));
        HasHeld := true;
    end;
}
