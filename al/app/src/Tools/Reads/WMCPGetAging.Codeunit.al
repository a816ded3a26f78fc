namespace BCWebMCP;

using Microsoft.Sales.Receivables;

codeunit 77182 "WMCP Get Aging" implements "WMCP Tool"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        RecordTypes: Codeunit "WMCP Record Types";

    procedure Describe(Definition: Codeunit "WMCP Definition"; Parameters: Codeunit "WMCP Schema")
    var
        PeriodDays: JsonObject;
        TypeNames: List of [Text];
        AgedByNames: Text;
    begin
        Definition.Declare('bc_get_aging', 'Age the balance',
            'Splits a customer''s or vendor''s balance by age, as it stood on any day.');
        Definition.MarkAsRead();
        TypeNames.AddRange('customer', 'vendor');
        RecordTypes.OfferRead(Definition, Parameters, TypeNames);
        Parameters.AddDate('asOf', '');
        AgedByNames := 'dueDate,postingDate,documentDate';
        Parameters.AddChoice('agedBy', '', AgedByNames.Split(','));
        PeriodDays.Add('type', 'integer');
        PeriodDays.Add('description', 'Default: 30.');
        PeriodDays.Add('minimum', 1);
        PeriodDays.Add('maximum', 366);
        Parameters.AddProperty('periodDays', PeriodDays);
    end;

    procedure Execute(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Data: JsonObject)
    var
        Account: Codeunit "WMCP Party Account";
        Aging: Codeunit "WMCP Aging";
        Gaps: Codeunit "WMCP Gaps";
        Json: Codeunit "WMCP Json";
        Party: RecordRef;
        Limits: List of [Integer];
        AgedBy: Text;
        AsOf: Date;
    begin
        Call.Qualify('*', 'asOf,agedBy,days');
        RecordTypes.Aim(Call, Arguments);
        Call.GetRecord(Party);
        Account.Load(Party);
        Account.RequireRead(Call);
        AsOf := Arguments.GetDate('asOf', WorkDate());
        AgedBy := 'dueDate';
        if Arguments.Has('agedBy') then
            AgedBy := Arguments.GetText('agedBy');
        Limits := AgeLimits(AgedBy = 'dueDate', Arguments.GetInteger('periodDays', 30));
        if Account.CanSum('balance, buckets', Gaps) then
            Aging.Calculate(Account, AsOf, DateFieldNo(AgedBy), DatesBefore(AsOf, Limits));

        Json.AddDate(Data, 'asOf', AsOf);
        Data.Add('agedBy', AgedBy);
        Aging.AddBalance(Data);
        if AgedBy = 'dueDate' then begin
            Json.AddAmount(Data, 'overdue', Aging.SumFrom(2), '');
            Data.Add('overdueRule', 'Unpaid at the end of asOf and due before it, less unapplied payments and credits.');
        end;
        Data.Add('buckets', BucketsToJson(Aging, Limits));
        Data.Add('signs', Account.SignRule());
        Gaps.AddTo(Data);
    end;

    /// <summary>The greatest age in days of each bucket but the last. By due date, the first holds what is not yet overdue.</summary>
    local procedure AgeLimits(ByDueDate: Boolean; PeriodDays: Integer) Limits: List of [Integer]
    var
        Index: Integer;
    begin
        if ByDueDate then
            Limits.Add(0);
        for Index := 1 to 3 do
            Limits.Add(Index * PeriodDays);
    end;

    local procedure DatesBefore(AsOf: Date; Limits: List of [Integer]) Dates: List of [Date]
    var
        Days: Integer;
    begin
        foreach Days in Limits do
            Dates.Add(AsOf - Days);
    end;

    local procedure DateFieldNo(AgedBy: Text): Integer
    var
        CustLedgerEntry: Record "Cust. Ledger Entry";
    begin
        case AgedBy of
            'postingDate':
                exit(CustLedgerEntry.FieldNo("Posting Date"));
            'documentDate':
                exit(CustLedgerEntry.FieldNo("Document Date"));
        end;
        exit(CustLedgerEntry.FieldNo("Due Date"));
    end;

    local procedure BucketsToJson(Aging: Codeunit "WMCP Aging"; Limits: List of [Integer]) Buckets: JsonArray
    var
        Bucket: JsonObject;
        Index: Integer;
    begin
        for Index := 1 to Limits.Count() + 1 do begin
            Clear(Bucket);
            Bucket.Add('days', AgeRange(Limits, Index));
            Aging.AddBucket(Bucket, 'balance', Index);
            Buckets.Add(Bucket);
        end;
    end;

    local procedure AgeRange(Limits: List of [Integer]; Index: Integer): Text
    var
        Youngest: Integer;
    begin
        if Index > Limits.Count() then
            exit('over ' + Format(Limits.Get(Limits.Count()), 0, 9));
        if Limits.Get(Index) = 0 then
            exit('not overdue');
        if Index > 1 then
            Youngest := Limits.Get(Index - 1) + 1;
        exit(Format(Youngest, 0, 9) + '-' + Format(Limits.Get(Index), 0, 9));
    end;
}
