namespace BCWebMCP;

using Microsoft.Finance.ReceivablesPayables;

/// <summary>The balances, aging and turnover of all customers or vendors in a scan, with the signs of their cards.</summary>
codeunit 77167 "WMCP Party Sums"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Scan: Codeunit "WMCP Scan";
        Sums: Codeunit "WMCP Sums";
        Mode: SecurityFilter;
        PostedBy: Date;
        AgedOn: Date;
        IsVendor: Boolean;
        WithBuckets: Boolean;

    /// <summary>Target gets the figures.</summary>
    procedure Start(NewScan: Codeunit "WMCP Scan"; NewIsVendor: Boolean; NewMode: SecurityFilter; Target: Codeunit "WMCP Sums")
    begin
        Scan := NewScan;
        IsVendor := NewIsVendor;
        Mode := NewMode;
        Sums := Target;
    end;

    /// <summary>
    /// Adds balance and overdue, of all that is posted. With AsOf they are as at the end of that day, and come with the
    /// buckets that BucketName names. Call it before adding any other figure.
    /// </summary>
    procedure AddBalances(AsOf: Date)
    var
        Period: Codeunit "WMCP Period";
        Unexplained: List of [Code[20]];
        No: Code[20];
    begin
        WithBuckets := AsOf <> 0D;
        PostedBy := Period.EndOfTime();
        AgedOn := WorkDate();
        if WithBuckets then begin
            PostedBy := AsOf;
            AgedOn := AsOf;
        end;
        AddUnpaid(Scan.FirstNo(), Scan.LastNo(), true);
        Unexplained := PartiesThatNeedHistory();
        if Unexplained.Count() > 10 then begin
            foreach No in Scan.Numbers() do
                Sums.Forget(No);
            AddUnpaid(Scan.FirstNo(), Scan.LastNo(), false);
            exit;
        end;
        foreach No in Unexplained do begin
            Sums.Forget(No);
            AddUnpaid(No, No, false);
        end;
    end;

    procedure AddTurnover(Name: Text; Period: Codeunit "WMCP Period")
    var
        Sales: Query "WMCP Customer Sales";
        Purchases: Query "WMCP Vendor Purchases";
    begin
        if IsVendor then begin
            Purchases.SecurityFiltering(Mode);
            Purchases.SetRange(PartyNo, Scan.FirstNo(), Scan.LastNo());
            Purchases.SetRange(PostingDate, Period.FromDate(), Period.ToDate());
            Purchases.Open();
            while Scan.GoesOn(Purchases.Read()) do
                if Scan.Takes(Purchases.PartyNo) then
                    Sums.Add(Purchases.PartyNo, Name, -Purchases.Total);
            exit;
        end;
        Sales.SecurityFiltering(Mode);
        Sales.SetRange(PartyNo, Scan.FirstNo(), Scan.LastNo());
        Sales.SetRange(PostingDate, Period.FromDate(), Period.ToDate());
        Sales.Open();
        while Scan.GoesOn(Sales.Read()) do
            if Scan.Takes(Sales.PartyNo) then
                Sums.Add(Sales.PartyNo, Name, Sales.Total);
    end;

    /// <summary>The buckets, 1 to 5, are those of bc_get_aging by default.</summary>
    procedure BucketName(Index: Integer): Text
    var
        Names: List of [Text];
    begin
        Names.AddRange('not overdue', '1-30', '31-60', '61-90', 'over 90');
        exit(Names.Get(Index));
    end;

    // The open entries are far fewer than all, but they lack what has been settled since the day, and any residue on a closed one.
    local procedure PartiesThatNeedHistory() Numbers: List of [Code[20]]
    var
        EntryType: Enum "Detailed CV Ledger Entry Type";
        Balances: Dictionary of [Code[20], Decimal];
        PostedSince: Dictionary of [Code[20], Decimal];
        ChangedSince: Dictionary of [Code[20], Decimal];
        No: Code[20];
    begin
        ReadDetails(false, Enum::"Detailed CV Ledger Entry Type".FromInteger(0), Balances);
        if WithBuckets then begin
            ReadDetails(true, EntryType::"Initial Entry", PostedSince);
            // Every other type of detail is posted with an application, on its date.
            ReadDetails(true, EntryType::Application, ChangedSince);
            ReadDetails(true, EntryType::"Unrealized Gain", ChangedSince);
            ReadDetails(true, EntryType::"Unrealized Loss", ChangedSince);
        end;
        foreach No in Scan.Numbers() do
            if ChangedSince.ContainsKey(No) or (AmountIn(Balances, No) - AmountIn(PostedSince, No) <> Sums.Get(No, 'balance')) then
                Numbers.Add(No);
    end;

    // All details come from a sum index. Later ones are read by type, since the key has the type before the date.
    local procedure ReadDetails(OnlyLater: Boolean; OfType: Enum "Detailed CV Ledger Entry Type"; var Amounts: Dictionary of [Code[20], Decimal])
    var
        Receivables: Query "WMCP Customer Details";
        Payables: Query "WMCP Vendor Details";
    begin
        if IsVendor then begin
            Payables.SecurityFiltering(Mode);
            Payables.SetRange(PartyNo, Scan.FirstNo(), Scan.LastNo());
            if OnlyLater then begin
                Payables.SetRange(EntryType, OfType);
                Payables.SetFilter(PostingDate, '>%1', PostedBy);
            end;
            Payables.Open();
            while Scan.GoesOn(Payables.Read()) do
                if Scan.Takes(Payables.PartyNo) then
                    Amounts.Set(Payables.PartyNo, -Payables.Total);
            exit;
        end;
        Receivables.SecurityFiltering(Mode);
        Receivables.SetRange(PartyNo, Scan.FirstNo(), Scan.LastNo());
        if OnlyLater then begin
            Receivables.SetRange(EntryType, OfType);
            Receivables.SetFilter(PostingDate, '>%1', PostedBy);
        end;
        Receivables.Open();
        while Scan.GoesOn(Receivables.Read()) do
            if Scan.Takes(Receivables.PartyNo) then
                Amounts.Set(Receivables.PartyNo, Receivables.Total);
    end;

    local procedure AddUnpaid(FirstNo: Code[20]; LastNo: Code[20]; OpenOnly: Boolean)
    var
        Receivables: Query "WMCP Customer Unpaid";
        Payables: Query "WMCP Vendor Unpaid";
    begin
        if IsVendor then begin
            Payables.SecurityFiltering(Mode);
            Payables.SetRange(PartyNo, FirstNo, LastNo);
            if OpenOnly then
                Payables.SetRange(IsOpen, true);
            Payables.SetRange(EntryDate, 0D, PostedBy);
            Payables.SetRange(DetailDate, 0D, PostedBy);
            Payables.SetFilter(Total, '<>0');
            Payables.Open();
            while Scan.GoesOn(Payables.Read()) do
                AddDue(Payables.PartyNo, Payables.DueDate, -Payables.Total);
            exit;
        end;
        Receivables.SecurityFiltering(Mode);
        Receivables.SetRange(PartyNo, FirstNo, LastNo);
        if OpenOnly then
            Receivables.SetRange(IsOpen, true);
        Receivables.SetRange(EntryDate, 0D, PostedBy);
        Receivables.SetRange(DetailDate, 0D, PostedBy);
        Receivables.SetFilter(Total, '<>0');
        Receivables.Open();
        while Scan.GoesOn(Receivables.Read()) do
            AddDue(Receivables.PartyNo, Receivables.DueDate, Receivables.Total);
    end;

    local procedure AddDue(No: Code[20]; DueDate: Date; Amount: Decimal)
    begin
        if not Scan.Takes(No) then
            exit;
        Sums.Add(No, 'balance', Amount);
        if DueDate < AgedOn then
            Sums.Add(No, 'overdue', Amount);
        if WithBuckets then
            Sums.Add(No, BucketName(BucketOf(DueDate)), Amount);
    end;

    local procedure BucketOf(DueDate: Date): Integer
    var
        Index: Integer;
    begin
        for Index := 1 to 4 do
            if DueDate >= AgedOn - 30 * (Index - 1) then
                exit(Index);
        exit(5);
    end;

    local procedure AmountIn(var Amounts: Dictionary of [Code[20], Decimal]; No: Code[20]) Amount: Decimal
    begin
        if Amounts.ContainsKey(No) then
            Amount := Amounts.Get(No);
    end;
}
