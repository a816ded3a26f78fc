namespace BCWebMCP;

using Microsoft.Purchases.Payables;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;
using Microsoft.Sales.Receivables;

/// <summary>Lists customers or vendors. The customer table names the fields, which have the same numbers in both.</summary>
codeunit 77166 "WMCP Party Listing" implements "WMCP Listing"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Account: Codeunit "WMCP Party Account";
        Exposures: Codeunit "WMCP Exposures";
        Json: Codeunit "WMCP Json";
        Period: Codeunit "WMCP Period";
        Total: Codeunit "WMCP Sums";
        Visible: Codeunit "WMCP Sums";
        Whole: Codeunit "WMCP Sums";
        AsOf: Date;
        Condition: Text;
        SortFigure: Text;
        TurnoverName: Text;
        WithBalances: Boolean;
        IsFiltered: Boolean;

    procedure Start(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Records: RecordRef)
    var
        Customer: Record Customer;
    begin
        Call.Qualify('*', 'asOf,workDate,days,blocked');
        Call.Qualify('salesExcludingVat,purchasesExcludingVat,records,totals', 'fromDate,toDate');
        Account.Load(Records);
        ReadQuestion(Call, Arguments);
        if WithBalances or (TurnoverName <> '') then
            RequireLedger(Call);
        if Condition = 'blocked' then
            Records.Field(Customer.FieldNo(Blocked)).SetFilter('<>%1', 0);
        if Condition <> 'overLimit' then
            exit;
        if AsOf <> 0D then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'Credit exposure is only known for today, so overLimit takes no asOf.', 'Leave asOf out.');
        RequireTable(Call, Database::"Sales Line");
        Records.Field(Customer.FieldNo("Credit Limit (LCY)")).SetFilter('<>%1', 0);
    end;

    procedure Measure(Scan: Codeunit "WMCP Scan"; Gaps: Codeunit "WMCP Gaps")
    begin
        AddUp(Scan, SecurityFilter::Filtered, Visible);
        if IsFiltered then begin
            AddUp(Scan, SecurityFilter::Ignored, Whole);
            NoteHiddenRows(Scan, Gaps);
        end;
        if Condition = 'overLimit' then
            Exposures.Complete(Scan, Visible, Gaps);
    end;

    procedure Selects(No: Code[20]; var Figure: Decimal) IsListed: Boolean
    begin
        case Condition of
            'overdue':
                IsListed := Visible.Get(No, 'overdue') > 0;
            'overLimit':
                IsListed := Exposures.IsOverLimit(No, Visible);
            'blocked':
                IsListed := true;
            else
                IsListed := Visible.HasAny(No);
        end;
        if IsListed then
            Total.AddAll('', Visible, No);
        Figure := Visible.Get(No, SortFigure);
    end;

    procedure RowOf(var RecRef: RecordRef) Row: JsonObject
    var
        Customer: Record Customer;
        RowGaps: Codeunit "WMCP Gaps";
        No: Code[20];
    begin
        No := RecRef.Field(Customer.FieldNo("No.")).Value();
        Row.Add('no', No);
        Json.AddField(Row, 'name', RecRef.Field(Customer.FieldNo(Name)));
        Json.AddIfFilled(Row, 'blocked', Json.FieldText(RecRef.Field(Customer.FieldNo(Blocked))));
        AddFigures(Row, Visible, No);
        if Condition = 'overLimit' then
            Exposures.AddToRow(RecRef, Visible, Row);
        if IsPartial(No) then
            RowGaps.NoteIncomplete('all amounts', 'Only what this user may see: a security filter hides some of the rows behind them.');
        RowGaps.AddTo(Row);
    end;

    procedure AddSummary(var Totals: JsonObject; var Data: JsonObject)
    begin
        AddFigures(Totals, Total, '');
        if Condition = 'overLimit' then
            Exposures.AddSummary(Total, Totals, Data);
        if TurnoverName <> '' then begin
            Json.AddDate(Data, 'fromDate', Period.FromDate());
            Json.AddDate(Data, 'toDate', Period.ToDate());
        end;
        if WithBalances then
            AddBalanceRules(Data);
        if Condition = '' then
            Data.Add('rule', 'Records whose figures are all zero are left out.');
    end;

    local procedure ReadQuestion(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments")
    var
        ByTurnover: Boolean;
    begin
        Condition := Arguments.GetText('where');
        SortFigure := Arguments.GetText('sortBy');
        AsOf := Arguments.GetDate('asOf', 0D);
        WithBalances := (AsOf <> 0D) or (Condition in ['overdue', 'overLimit']) or (SortFigure in ['balance', 'overdue']);
        ByTurnover := SortFigure in ['sales', 'purchases'];
        if not (ByTurnover or Arguments.Has('fromDate') or Arguments.Has('toDate')) then
            exit;
        Period.LoadYearToDate(Call, Arguments);
        TurnoverName := 'salesExcludingVat';
        if Account.IsVendor() then
            TurnoverName := 'purchasesExcludingVat';
        if ByTurnover then
            SortFigure := TurnoverName;
    end;

    local procedure RequireLedger(Call: Codeunit "WMCP Call")
    begin
        if Account.IsVendor() then begin
            RequireTable(Call, Database::"Vendor Ledger Entry");
            RequireTable(Call, Database::"Detailed Vendor Ledg. Entry");
        end else begin
            RequireTable(Call, Database::"Cust. Ledger Entry");
            RequireTable(Call, Database::"Detailed Cust. Ledg. Entry");
        end;
    end;

    local procedure RequireTable(Call: Codeunit "WMCP Call"; TableNo: Integer)
    var
        Visibility: Codeunit "WMCP Visibility";
    begin
        Call.RequireRead(TableNo);
        if Visibility.IsFiltered(TableNo) then
            IsFiltered := true;
    end;

    local procedure AddUp(Scan: Codeunit "WMCP Scan"; Mode: SecurityFilter; Sums: Codeunit "WMCP Sums")
    var
        PartySums: Codeunit "WMCP Party Sums";
    begin
        PartySums.Start(Scan, Account.IsVendor(), Mode, Sums);
        if WithBalances then
            PartySums.AddBalances(AsOf);
        if TurnoverName <> '' then
            PartySums.AddTurnover(TurnoverName, Period);
        if Condition = 'overLimit' then
            Exposures.AddUp(Scan, Mode, Sums);
    end;

    local procedure NoteHiddenRows(Scan: Codeunit "WMCP Scan"; Gaps: Codeunit "WMCP Gaps")
    var
        No: Code[20];
        AnyPartial: Boolean;
    begin
        foreach No in Scan.Numbers() do
            if IsPartial(No) then begin
                AnyPartial := true;
                if Visible.Get(No, 'exposure') <> Whole.Get(No, 'exposure') then
                    Exposures.LeaveOut(No);
            end;
        if AnyPartial then
            Gaps.NoteIncomplete('records, totals', 'A security filter hides rows behind some figures, so the selection, order and totals follow only what this user may see.');
    end;

    local procedure IsPartial(No: Code[20]): Boolean
    begin
        if not IsFiltered then
            exit(false);
        exit(Visible.DiffersFrom(Whole, No));
    end;

    local procedure AddFigures(var Target: JsonObject; Sums: Codeunit "WMCP Sums"; No: Code[20])
    var
        Buckets: JsonArray;
        Index: Integer;
    begin
        if TurnoverName <> '' then
            Json.AddAmount(Target, TurnoverName, Sums.Get(No, TurnoverName), '');
        if not WithBalances then
            exit;
        Json.AddAmount(Target, 'balance', Sums.Get(No, 'balance'), '');
        Json.AddAmount(Target, 'overdue', Sums.Get(No, 'overdue'), '');
        if AsOf = 0D then
            exit;
        for Index := 1 to 5 do
            Buckets.Add(BucketOf(Sums, No, Index));
        Target.Add('buckets', Buckets);
    end;

    local procedure BucketOf(Sums: Codeunit "WMCP Sums"; No: Code[20]; Index: Integer) Bucket: JsonObject
    var
        PartySums: Codeunit "WMCP Party Sums";
    begin
        Bucket.Add('days', PartySums.BucketName(Index));
        Json.AddAmount(Bucket, 'balance', Sums.Get(No, PartySums.BucketName(Index)), '');
    end;

    local procedure AddBalanceRules(var Data: JsonObject)
    begin
        if AsOf = 0D then begin
            Json.AddDate(Data, 'workDate', WorkDate());
            Data.Add('overdueRule', 'overdue is due before workDate, less unapplied payments and credits.');
        end else begin
            Json.AddDate(Data, 'asOf', AsOf);
            Data.Add('overdueRule', 'Unpaid at the end of asOf and due before it, less unapplied payments and credits.');
        end;
        Data.Add('signs', Account.SignRule());
    end;
}
