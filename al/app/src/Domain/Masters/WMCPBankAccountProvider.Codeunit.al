namespace BCWebMCP;

using Microsoft.Bank.BankAccount;
using Microsoft.Bank.Ledger;

codeunit 77204 "WMCP Bank Account Provider" implements "WMCP Card", "WMCP Figures", "WMCP Entries"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Json: Codeunit "WMCP Json";

    procedure TableNo(): Integer
    begin
        exit(Database::"Bank Account");
    end;

    procedure RelatedTables() TableNumbers: List of [Integer]
    begin
        TableNumbers.Add(Database::"Bank Account Ledger Entry");
    end;

    procedure CardPageId(): Integer
    begin
        exit(Page::"Bank Account Card");
    end;

    procedure NameFieldNo(): Integer
    var
        BankAccount: Record "Bank Account";
    begin
        exit(BankAccount.FieldNo(Name));
    end;

    // Business Central conceals the account's number at the bank and its IBAN, so no result has them.
    procedure AddRecordInfo(Call: Codeunit "WMCP Call"; var RecRef: RecordRef; Gaps: Codeunit "WMCP Gaps"; var Data: JsonObject)
    var
        BankAccount: Record "Bank Account";
    begin
        RecRef.SetTable(BankAccount);
        AddIdentity(BankAccount, Data);
        Json.AddIfFilled(Data, 'address', BankAccount.Address);
        Json.AddIfFilled(Data, 'postCode', BankAccount."Post Code");
        Json.AddIfFilled(Data, 'city', BankAccount.City);
        Json.AddIfFilled(Data, 'countryCode', BankAccount."Country/Region Code");
        Json.AddIfFilled(Data, 'contact', BankAccount.Contact);
        Json.AddIfFilled(Data, 'phone', BankAccount."Phone No.");
        Json.AddIfFilled(Data, 'email', BankAccount."E-Mail");
        Json.AddIfFilled(Data, 'swiftCode', BankAccount."SWIFT Code");
        Json.AddIfFilled(Data, 'postingGroup', BankAccount."Bank Acc. Posting Group");
        Data.Add('blocked', BankAccount.Blocked);
    end;

    procedure RowOf(var RecRef: RecordRef; WithFigures: Boolean): JsonObject
    var
        BankAccount: Record "Bank Account";
        Projection: Codeunit "WMCP Projection";
        CurrencyCode: Code[10];
    begin
        CurrencyCode := RecRef.Field(BankAccount.FieldNo("Currency Code")).Value();
        Projection.Start(RecRef);
        Projection.Add('no', BankAccount.FieldName("No."));
        Projection.Add('name', BankAccount.FieldName(Name));
        Projection.AddText('currency', Json.CurrencyName(CurrencyCode));
        Projection.Add('blocked', BankAccount.FieldName(Blocked));
        if not WithFigures then
            exit(Projection.Finish());
        Projection.AddAmount('balance', BankAccount.FieldName(Balance), CurrencyCode);
        if CurrencyCode <> '' then
            Projection.AddAmount('balanceLocal', BankAccount.FieldName("Balance (LCY)"), '');
        exit(Projection.Finish());
    end;

    procedure AddFinancialInfo(Call: Codeunit "WMCP Call"; var RecRef: RecordRef; Period: Codeunit "WMCP Period"; Gaps: Codeunit "WMCP Gaps"; var Data: JsonObject)
    var
        BankAccount: Record "Bank Account";
        BankAccountLedgerEntry: Record "Bank Account Ledger Entry";
        Ledger: Codeunit "WMCP Bank Ledger";
    begin
        Call.Qualify('balanceAtDate,balanceAtDateLocal,openingBalance,openingBalanceLocal,netChange,netChangeLocal', 'fromDate,toDate');
        Call.Qualify('balanceLastStatement', 'lastStatementNo');
        RecRef.SetTable(BankAccount);
        AddIdentity(BankAccount, Data);
        Ledger.Load(Call, RecRef);
        Ledger.Select(false, BankAccountLedgerEntry);
        if Gaps.CanSum('balance, balanceAtDate, openingBalance, netChange, unreconciled', BankAccountLedgerEntry) then
            AddSums(Ledger, Period, Data);
        Json.AddAmount(Data, 'balanceLastStatement', BankAccount."Balance Last Statement", BankAccount."Currency Code");
        Json.AddIfFilled(Data, 'lastStatementNo', BankAccount."Last Statement No.");
        if BankAccount."Min. Balance" <> 0 then
            Json.AddAmount(Data, 'minimumBalance', BankAccount."Min. Balance", BankAccount."Currency Code");
        Data.Add('balanceRule', 'These are the books'' figures, not the bank''s. balance is all that is posted, as on the card, and balanceAtDate is at the end of toDate. ' +
            'Positive is money in the account.');
    end;

    procedure NewLedger(): Interface "WMCP Ledger"
    var
        Ledger: Codeunit "WMCP Bank Ledger";
    begin
        exit(Ledger);
    end;

    local procedure AddIdentity(BankAccount: Record "Bank Account"; var Data: JsonObject)
    begin
        Data.Add('no', BankAccount."No.");
        Data.Add('name', BankAccount.Name);
        Data.Add('currency', Json.CurrencyName(BankAccount."Currency Code"));
    end;

    local procedure AddSums(Ledger: Codeunit "WMCP Bank Ledger"; Period: Codeunit "WMCP Period"; var Data: JsonObject)
    var
        BankAccountLedgerEntry: Record "Bank Account Ledger Entry";
    begin
        Ledger.Select(false, BankAccountLedgerEntry);
        Ledger.AddSum(Data, 'balance', BankAccountLedgerEntry);
        BankAccountLedgerEntry.SetFilter("Posting Date", '<%1', Period.FromDate());
        Ledger.AddSum(Data, 'openingBalance', BankAccountLedgerEntry);
        BankAccountLedgerEntry.SetRange("Posting Date", Period.FromDate(), Period.ToDate());
        Ledger.AddSum(Data, 'netChange', BankAccountLedgerEntry);
        BankAccountLedgerEntry.SetRange("Posting Date", 0D, Period.ToDate());
        Ledger.AddSum(Data, 'balanceAtDate', BankAccountLedgerEntry);
        Ledger.Select(true, BankAccountLedgerEntry);
        Ledger.AddSum(Data, 'unreconciled', BankAccountLedgerEntry);
    end;
}
