namespace BCWebMCP;

using Microsoft.Inventory.Item;

codeunit 77181 "WMCP Get Ledger Entries" implements "WMCP Tool"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        RecordTypes: Codeunit "WMCP Record Types";

    procedure Describe(Definition: Codeunit "WMCP Definition"; Parameters: Codeunit "WMCP Schema")
    begin
        Definition.Declare('bc_get_ledger_entries', 'List ledger entries',
            'Lists the posted entries of the open customer, vendor or item, newest first. Use it for invoices and payments with what remains to pay, or for stock movements with their cost.');
        Definition.MarkAsRead();
        RecordTypes.OfferOn(Definition, RecordTypes.NamesWithEntries());
        if Definition.PageTableNo() = Database::Item then begin
            Parameters.AddBoolean('openOnly', 'Only entries with a quantity remaining.');
            Parameters.AddText('locationCode', 'Only this location. [blank] is the blank location.', 10);
            Parameters.AddText('variantCode', 'Only this variant. [blank] is no variant.', 10);
        end else begin
            Parameters.AddBoolean('openOnly', 'Only entries that are not fully paid or applied.');
            Parameters.AddBoolean('overdueOnly', 'Only open entries that were due before the work date.');
        end;
        Parameters.AddDate('fromDate', 'Earliest posting date.');
        Parameters.AddDate('toDate', 'Latest posting date.');
        Parameters.AddBoolean('includeTotals', 'Also count and sum all matching entries, not just this page. Slow on a long history.');
        Parameters.AddPaging();
    end;

    procedure Execute(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Data: JsonObject)
    var
        Gaps: Codeunit "WMCP Gaps";
        NewestFirst: Codeunit "WMCP Newest First";
        Pager: Codeunit "WMCP Pager";
        Entries: RecordRef;
        Entry: RecordRef;
        Card: Interface "WMCP Card";
        Source: Interface "WMCP Entries";
        Ledger: Interface "WMCP Ledger";
        Position: Text;
        RunFieldNo: Integer;
    begin
        Call.Qualify('amount,amountLocal,remaining,remainingLocal,daysOverdue', 'onHold,reversed');
        Call.Qualify('costActual', 'costExpected');
        Card := RecordTypes.Named(RecordTypes.NameOf(Call.TableNo()));
        Source := Card as "WMCP Entries";
        Ledger := Source.NewLedger();
        RunFieldNo := Ledger.SelectEntries(Call, Arguments, Entries);
        NewestFirst.Start(Entries, RunFieldNo, Pager.Start(Call, Arguments, "WMCP Limit"::"Ledger Entries"));
        while NewestFirst.HasMore() do begin
            if Pager.IsFull() then
                break;
            Position := NewestFirst.Take(Entry);
            Pager.Add(Ledger.EntryToJson(Entry), Position);
        end;
        Pager.Finish(Data, 'entries');
        Ledger.AddLegend(Gaps, Data);
        if Arguments.GetBoolean('includeTotals') then
            Data.Add('totals', Ledger.Totals(Entries, Gaps));
        Gaps.AddTo(Data);
    end;
}
