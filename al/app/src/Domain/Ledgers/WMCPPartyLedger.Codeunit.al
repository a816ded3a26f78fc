namespace BCWebMCP;

using Microsoft.Purchases.Payables;
using Microsoft.Sales.Receivables;

/// <summary>A customer's or vendor's entries. The customer's table names the fields of both, as in "WMCP Party Account".</summary>
codeunit 77179 "WMCP Party Ledger" implements "WMCP Ledger"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Account: Codeunit "WMCP Party Account";
        Json: Codeunit "WMCP Json";
        ThisCall: Codeunit "WMCP Call";
        Wanted: Codeunit "WMCP Entry Filter";

    /// <summary>Chooses between the ledgers of customers and vendors.</summary>
    procedure UseTableOf(PartyTableNo: Integer)
    begin
        Account.LoadEveryParty(PartyTableNo);
    end;

    procedure EntryTableNo(): Integer
    begin
        if Account.IsVendor() then
            exit(Database::"Vendor Ledger Entry");
        exit(Database::"Cust. Ledger Entry");
    end;

    procedure OwnerFieldNo(): Integer
    var
        CustLedgerEntry: Record "Cust. Ledger Entry";
    begin
        exit(CustLedgerEntry.FieldNo("Customer No."));
    end;

    procedure Filters() Names: List of [Text]
    begin
        Names.AddRange('openOnly', 'overdueOnly', 'dueBy', 'onHold');
    end;

    procedure SelectEntries(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Owner: RecordRef; var Entries: RecordRef): Integer
    var
        CustLedgerEntry: Record "Cust. Ledger Entry";
    begin
        Account.Load(Owner);
        Account.RequireRead(Call);
        UseCall(Call);
        Wanted.Load(Call, Arguments);
        Wanted.Select(Account, Entries);
        if Wanted.IsOpenOnly() then
            exit(0);
        exit(CustLedgerEntry.FieldNo("Currency Code"));
    end;

    /// <summary>For rows of entries that SelectEntries did not choose.</summary>
    procedure UseCall(Call: Codeunit "WMCP Call")
    begin
        ThisCall := Call;
    end;

    procedure EntryToJson(var Entry: RecordRef) Row: JsonObject
    var
        CustLedgerEntry: Record "Cust. Ledger Entry";
    begin
        Json.AddField(Row, 'entryNo', Entry.Field(CustLedgerEntry.FieldNo("Entry No.")));
        Json.AddField(Row, 'postingDate', Entry.Field(CustLedgerEntry.FieldNo("Posting Date")));
        Json.AddField(Row, 'documentType', Entry.Field(CustLedgerEntry.FieldNo("Document Type")));
        Json.AddField(Row, 'documentNo', Entry.Field(CustLedgerEntry.FieldNo("Document No.")));
        Json.AddIfFilled(Row, 'externalDocumentNo', TextOf(Entry, CustLedgerEntry.FieldNo("External Document No.")));
        Json.AddIfFilled(Row, 'description', TextOf(Entry, CustLedgerEntry.FieldNo(Description)));
        AddTradingParty(Row, Entry);
        AddAmount(Row, 'amount', Entry, CustLedgerEntry.FieldNo(Amount), CustLedgerEntry.FieldNo("Amount (LCY)"));
        AddAmount(Row, 'remaining', Entry, CustLedgerEntry.FieldNo("Remaining Amount"), CustLedgerEntry.FieldNo("Remaining Amt. (LCY)"));
        AddStatus(Row, Entry);
        ThisCall.AddToken(Row, Entry);
    end;

    procedure AddLegend(Gaps: Codeunit "WMCP Gaps"; var Data: JsonObject)
    begin
        Data.Add('signs', Account.SignRule());
        Json.AddDate(Data, 'workDate', WorkDate());
        Data.Add('overdueRule', 'Open and due before workDate.');
    end;

    procedure Totals(var Entries: RecordRef; Gaps: Codeunit "WMCP Gaps") Result: JsonObject
    var
        EntryTotals: Codeunit "WMCP Entry Totals";
    begin
        if not Account.CanSum('totals', Gaps) then
            exit;
        EntryTotals.Calculate(Account, Wanted);
        Result := EntryTotals.ToJson();
    end;

    // An entry belongs to whoever pays or is paid, who need not be the one that ordered or supplied.
    local procedure AddTradingParty(var Row: JsonObject; var Entry: RecordRef)
    var
        CustLedgerEntry: Record "Cust. Ledger Entry";
        TradingPartyNo: Text;
    begin
        TradingPartyNo := TextOf(Entry, CustLedgerEntry.FieldNo("Sell-to Customer No."));
        if TradingPartyNo = TextOf(Entry, OwnerFieldNo()) then
            exit;
        if Account.IsVendor() then
            Json.AddIfFilled(Row, 'buyFromVendorNo', TradingPartyNo)
        else
            Json.AddIfFilled(Row, 'sellToCustomerNo', TradingPartyNo);
    end;

    local procedure AddAmount(var Row: JsonObject; Name: Text; var Entry: RecordRef; AmountFieldNo: Integer; LocalFieldNo: Integer)
    begin
        Entry.Field(AmountFieldNo).CalcField();
        Json.AddAmount(Row, Name, Account.AmountOf(Entry, AmountFieldNo), CurrencyOf(Entry));
        if CurrencyOf(Entry) = '' then
            exit;
        Entry.Field(LocalFieldNo).CalcField();
        Json.AddAmount(Row, Name + 'Local', Account.AmountOf(Entry, LocalFieldNo), '');
    end;

    local procedure AddStatus(var Row: JsonObject; var Entry: RecordRef)
    var
        CustLedgerEntry: Record "Cust. Ledger Entry";
        DueDate: Date;
        IsOpen: Boolean;
        IsReversed: Boolean;
    begin
        DueDate := Entry.Field(CustLedgerEntry.FieldNo("Due Date")).Value();
        IsOpen := Entry.Field(CustLedgerEntry.FieldNo(Open)).Value();
        IsReversed := Entry.Field(CustLedgerEntry.FieldNo(Reversed)).Value();
        Row.Add('open', IsOpen);
        Json.AddDate(Row, 'dueDate', DueDate);
        if IsOpen and (DueDate <> 0D) and (DueDate < WorkDate()) then
            Row.Add('daysOverdue', WorkDate() - DueDate);
        Json.AddIfFilled(Row, 'onHold', TextOf(Entry, CustLedgerEntry.FieldNo("On Hold")));
        if not Account.IsVendor() then
            Json.AddIfFilled(Row, 'promisedPayDate', TextOf(Entry, CustLedgerEntry.FieldNo("Promised Pay Date")));
        if IsReversed then
            Row.Add('reversed', true);
    end;

    local procedure CurrencyOf(var Entry: RecordRef) CurrencyCode: Code[10]
    var
        CustLedgerEntry: Record "Cust. Ledger Entry";
    begin
        CurrencyCode := Entry.Field(CustLedgerEntry.FieldNo("Currency Code")).Value();
    end;

    local procedure TextOf(var Entry: RecordRef; FieldNumber: Integer): Text
    begin
        exit(Json.FieldText(Entry.Field(FieldNumber)));
    end;
}
