namespace BCWebMCP;

using Microsoft.Bank.BankAccount;
using Microsoft.Bank.Ledger;
using Microsoft.Finance.GeneralLedger.Account;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;

/// <summary>A bank account's entries, which are all in its own currency.</summary>
codeunit 77205 "WMCP Bank Ledger" implements "WMCP Ledger"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        BankAccount: Record "Bank Account";
        Json: Codeunit "WMCP Json";
        ThisCall: Codeunit "WMCP Call";

    procedure EntryTableNo(): Integer
    begin
        exit(Database::"Bank Account Ledger Entry");
    end;

    procedure OwnerFieldNo(): Integer
    var
        BankAccountLedgerEntry: Record "Bank Account Ledger Entry";
    begin
        exit(BankAccountLedgerEntry.FieldNo("Bank Account No."));
    end;

    procedure Filters() Names: List of [Text]
    begin
        Names.Add('openOnly');
    end;

    procedure SelectEntries(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Owner: RecordRef; var Entries: RecordRef): Integer
    var
        BankAccountLedgerEntry: Record "Bank Account Ledger Entry";
        Period: Codeunit "WMCP Period";
    begin
        Load(Call, Owner);
        Call.RequireRead(Database::"Bank Account Ledger Entry");
        Period.Load(Call, Arguments);
        Select(Arguments.GetBoolean('openOnly'), BankAccountLedgerEntry);
        if Period.IsLimited() then
            BankAccountLedgerEntry.SetRange("Posting Date", Period.FromDate(), Period.ToDate());
        Entries.GetTable(BankAccountLedgerEntry);
        Entries.SecurityFiltering(SecurityFilter::Filtered);
        exit(BankAccountLedgerEntry.FieldNo("Posting Date"));
    end;

    procedure EntryToJson(var Entry: RecordRef) Row: JsonObject
    var
        BankAccountLedgerEntry: Record "Bank Account Ledger Entry";
    begin
        Entry.SetTable(BankAccountLedgerEntry);
        Row.Add('entryNo', BankAccountLedgerEntry."Entry No.");
        Json.AddDate(Row, 'postingDate', BankAccountLedgerEntry."Posting Date");
        Json.AddIfFilled(Row, 'documentType', Json.OptionName(BankAccountLedgerEntry, BankAccountLedgerEntry.FieldNo("Document Type")));
        AddOtherSide(Row, BankAccountLedgerEntry);
        AddAmounts(Row, 'amount', BankAccountLedgerEntry);
        Row.Add('open', BankAccountLedgerEntry.Open);
        Json.AddIfFilled(Row, 'statementNo', BankAccountLedgerEntry."Statement No.");
        if BankAccountLedgerEntry.Reversed then
            Row.Add('reversed', true);
    end;

    procedure AddLegend(Gaps: Codeunit "WMCP Gaps"; var Data: JsonObject)
    begin
        Data.Add('signs', 'Positive is money into the account. An open entry has not been reconciled with a bank statement.');
        Data.Add('order', 'The latest posting date comes first.');
    end;

    procedure Totals(var Entries: RecordRef; Gaps: Codeunit "WMCP Gaps") Result: JsonObject
    var
        BankAccountLedgerEntry: Record "Bank Account Ledger Entry";
    begin
        if not Gaps.CanSum('totals', Entries) then
            exit;
        Entries.SetTable(BankAccountLedgerEntry);
        BankAccountLedgerEntry.SecurityFiltering(SecurityFilter::Filtered);
        Result.Add('count', BankAccountLedgerEntry.Count());
        AddSum(Result, 'amount', BankAccountLedgerEntry);
    end;

    procedure Load(Call: Codeunit "WMCP Call"; var Account: RecordRef)
    begin
        ThisCall := Call;
        Account.SetTable(BankAccount);
    end;

    procedure Select(OpenOnly: Boolean; var BankAccountLedgerEntry: Record "Bank Account Ledger Entry")
    begin
        BankAccountLedgerEntry.Reset();
        BankAccountLedgerEntry.SecurityFiltering(SecurityFilter::Filtered);
        BankAccountLedgerEntry.SetCurrentKey("Bank Account No.", "Posting Date", "Entry No.");
        BankAccountLedgerEntry.SetRange("Bank Account No.", BankAccount."No.");
        if OpenOnly then
            BankAccountLedgerEntry.SetRange(Open, true);
    end;

    /// <summary>Adds the sum of the entries within the filters, and for a foreign account its local worth as Name + 'Local'.</summary>
    procedure AddSum(var Data: JsonObject; Name: Text; var BankAccountLedgerEntry: Record "Bank Account Ledger Entry")
    begin
        BankAccountLedgerEntry.CalcSums(Amount, "Amount (LCY)");
        AddAmounts(Data, Name, BankAccountLedgerEntry);
    end;

    local procedure AddAmounts(var Data: JsonObject; Name: Text; var BankAccountLedgerEntry: Record "Bank Account Ledger Entry")
    begin
        Json.AddAmount(Data, Name, BankAccountLedgerEntry.Amount, BankAccount."Currency Code");
        if BankAccount."Currency Code" <> '' then
            Json.AddAmount(Data, Name + 'Local', BankAccountLedgerEntry."Amount (LCY)", '');
    end;

    local procedure AddOtherSide(var Row: JsonObject; BankAccountLedgerEntry: Record "Bank Account Ledger Entry")
    var
        Hidden: List of [Text];
    begin
        if BankAccountLedgerEntry."Bal. Account No." <> '' then
            Row.Add('balancingType', Json.OptionName(BankAccountLedgerEntry, BankAccountLedgerEntry.FieldNo("Bal. Account Type")));
        if not MaySeeOtherSide(BankAccountLedgerEntry) then begin
            Hidden.AddRange('balancingNo', 'documentNo', 'externalDocumentNo', 'description');
            Row.Add('unavailable', Json.TextArray(Hidden));
            exit;
        end;
        Json.AddIfFilled(Row, 'balancingNo', BankAccountLedgerEntry."Bal. Account No.");
        Json.AddIfFilled(Row, 'documentNo', BankAccountLedgerEntry."Document No.");
        Json.AddIfFilled(Row, 'externalDocumentNo', BankAccountLedgerEntry."External Document No.");
        Json.AddIfFilled(Row, 'description', BankAccountLedgerEntry.Description);
    end;

    local procedure MaySeeOtherSide(BankAccountLedgerEntry: Record "Bank Account Ledger Entry"): Boolean
    var
        Account: Codeunit "WMCP Party Account";
        OtherTableNo: Integer;
    begin
        case BankAccountLedgerEntry."Bal. Account Type" of
            BankAccountLedgerEntry."Bal. Account Type"::Customer:
                OtherTableNo := Database::Customer;
            BankAccountLedgerEntry."Bal. Account Type"::Vendor:
                OtherTableNo := Database::Vendor;
            BankAccountLedgerEntry."Bal. Account Type"::"Bank Account":
                OtherTableNo := Database::"Bank Account";
            BankAccountLedgerEntry."Bal. Account Type"::"G/L Account":
                OtherTableNo := Database::"G/L Account";
            else
                exit(true);
        end;
        // An entry with no balancing account has this type too, as it is the first.
        if (OtherTableNo = Database::"G/L Account") and (BankAccountLedgerEntry."Bal. Account No." = '') then
            exit(true);
        exit(Account.MayName(ThisCall, OtherTableNo, BankAccountLedgerEntry."Bal. Account No."));
    end;
}
