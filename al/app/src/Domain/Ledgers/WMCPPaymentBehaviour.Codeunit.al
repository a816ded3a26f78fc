namespace BCWebMCP;

using Microsoft.Finance.GeneralLedger.Journal;

/// <summary>How late a customer pays, or a vendor is paid.</summary>
codeunit 77128 "WMCP Payment Behaviour"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    // Business Central's own statistics are unweighted, count a credit memo as a payment, and go by the day of applying.

    var
        Account: Codeunit "WMCP Party Account";
        Period: Codeunit "WMCP Period";
        Invoices: Dictionary of [Integer, Boolean];
        Settled: Decimal;
        SettledLate: Decimal;
        WeightedDays: Decimal;
        PairCount: Integer;

    procedure AddTo(var Data: JsonObject; NewAccount: Codeunit "WMCP Party Account"; NewPeriod: Codeunit "WMCP Period"; Gaps: Codeunit "WMCP Gaps")
    var
        Json: Codeunit "WMCP Json";
        Behaviour: JsonObject;
    begin
        Account := NewAccount;
        Period := NewPeriod;
        // Either entry of a pair can be the one that was applied to the other.
        AddPairs("Gen. Journal Document Type"::Invoice, "Gen. Journal Document Type"::Payment);
        AddPairs("Gen. Journal Document Type"::Payment, "Gen. Journal Document Type"::Invoice);
        if PairCount > MostPairs() then begin
            Gaps.NoteMissing('paymentBehaviour', 'Left out: the period has more than ' + Format(MostPairs(), 0, 9) + ' payments of invoices. Shorten it with fromDate and toDate.');
            exit;
        end;
        if Settled = 0 then
            Json.AddNull(Behaviour, 'averageDaysLate')
        else
            Json.AddDecimal(Behaviour, 'averageDaysLate', Round(WeightedDays / Settled, 0.1));
        Behaviour.Add('invoices', Invoices.Count());
        Json.AddAmount(Behaviour, 'settled', Settled, '');
        Json.AddAmount(Behaviour, 'settledLate', SettledLate, '');
        Behaviour.Add('rule', 'Days run from an invoice''s due date to its payment''s posting date, weighted by the amount settled, with any credit or discount. ' +
            'Early is negative. Only payments posted in the period count, so unpaid invoices do not.');
        Data.Add('paymentBehaviour', Behaviour);
    end;

    local procedure MostPairs(): Integer
    begin
        exit(10000);
    end;

    local procedure AddPairs(OwnKind: Enum "Gen. Journal Document Type"; ApplyingKind: Enum "Gen. Journal Document Type")
    begin
        if Account.IsVendor() then
            AddVendorPairs(OwnKind, ApplyingKind)
        else
            AddCustomerPairs(OwnKind, ApplyingKind);
    end;

    local procedure AddCustomerPairs(OwnKind: Enum "Gen. Journal Document Type"; ApplyingKind: Enum "Gen. Journal Document Type")
    var
        Pairs: Query "WMCP Customer Applications";
    begin
        Pairs.SetRange(PartyNo, Account.GetNo());
        // Nothing is applied before it is posted, so a key keeps earlier history out.
        Pairs.SetRange(AppliedOn, Period.FromDate(), Period.EndOfTime());
        Pairs.SetRange(OwnType, OwnKind);
        Pairs.SetRange(ApplyingType, ApplyingKind);
        if OwnKind = OwnKind::Payment then
            Pairs.SetRange(OwnPosted, Period.FromDate(), Period.ToDate())
        else
            Pairs.SetRange(ApplyingPosted, Period.FromDate(), Period.ToDate());
        Pairs.TopNumberOfRows(MostPairs() + 1);
        Pairs.Open();
        while Pairs.Read() do
            if OwnKind = OwnKind::Payment then
                AddPair(Pairs.ApplyingNo, Pairs.ApplyingDue, Pairs.OwnPosted, Pairs.AmountLocal)
            else
                AddPair(Pairs.OwnNo, Pairs.OwnDue, Pairs.ApplyingPosted, -Pairs.AmountLocal);
    end;

    local procedure AddVendorPairs(OwnKind: Enum "Gen. Journal Document Type"; ApplyingKind: Enum "Gen. Journal Document Type")
    var
        Pairs: Query "WMCP Vendor Applications";
    begin
        Pairs.SetRange(PartyNo, Account.GetNo());
        Pairs.SetRange(AppliedOn, Period.FromDate(), Period.EndOfTime());
        Pairs.SetRange(OwnType, OwnKind);
        Pairs.SetRange(ApplyingType, ApplyingKind);
        if OwnKind = OwnKind::Payment then
            Pairs.SetRange(OwnPosted, Period.FromDate(), Period.ToDate())
        else
            Pairs.SetRange(ApplyingPosted, Period.FromDate(), Period.ToDate());
        Pairs.TopNumberOfRows(MostPairs() + 1);
        Pairs.Open();
        while Pairs.Read() do
            if OwnKind = OwnKind::Payment then
                AddPair(Pairs.ApplyingNo, Pairs.ApplyingDue, Pairs.OwnPosted, Pairs.AmountLocal)
            else
                AddPair(Pairs.OwnNo, Pairs.OwnDue, Pairs.ApplyingPosted, -Pairs.AmountLocal);
    end;

    local procedure AddPair(InvoiceNo: Integer; DueDate: Date; PaymentDate: Date; PostedAmount: Decimal)
    var
        Amount: Decimal;
    begin
        PairCount += 1;
        if DueDate = 0D then
            exit;
        Amount := Account.WithCardSign(PostedAmount);
        Invoices.Set(InvoiceNo, true);
        Settled += Amount;
        WeightedDays += Amount * (PaymentDate - DueDate);
        if PaymentDate > DueDate then
            SettledLate += Amount;
    end;
}
