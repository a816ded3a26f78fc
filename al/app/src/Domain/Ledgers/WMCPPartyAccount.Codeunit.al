namespace BCWebMCP;

using Microsoft.Purchases.Payables;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Receivables;

/// <summary>The ledger tables of one customer or vendor, or of all, with the signs of the card.</summary>
codeunit 77176 "WMCP Party Account"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    // A vendor's tables number these fields as a customer's do, so the customer's tables name the fields of both.

    var
        Period: Codeunit "WMCP Period";
        Party: RecordRef;
        PartyNo: Code[20];
        EveryParty: Boolean;

    /// <param name="NewParty">A customer or vendor.</param>
    procedure Load(var NewParty: RecordRef)
    begin
        Party := NewParty.Duplicate();
        Party.SecurityFiltering(SecurityFilter::Filtered);
        PartyNo := Party.Field(1).Value();
        EveryParty := false;
    end;

    /// <summary>For the entries of all customers or all vendors.</summary>
    procedure LoadEveryParty(PartyTableNo: Integer)
    begin
        Party.Open(PartyTableNo);
        EveryParty := true;
    end;

    procedure IsParty(TableNo: Integer): Boolean
    begin
        exit(TableNo in [Database::Customer, Database::Vendor]);
    end;

    /// <summary>Whether an entry of another ledger may name this party or account: its own switch and security filter do not reach there.</summary>
    procedure MayName(Call: Codeunit "WMCP Call"; NamedTableNo: Integer; No: Code[20]): Boolean
    var
        Visibility: Codeunit "WMCP Visibility";
        Named: RecordRef;
    begin
        if not (Call.MayReach(NamedTableNo) and Call.MayRead(NamedTableNo)) then
            exit(false);
        Named.Open(NamedTableNo);
        Named.SecurityFiltering(SecurityFilter::Filtered);
        Named.Field(1).SetRange(No);
        if not Named.IsEmpty() then
            exit(true);
        // A record that has been deleted is nobody's secret.
        exit(not Visibility.HidesAny(Named));
    end;

    procedure GetNo(): Code[20]
    begin
        exit(PartyNo);
    end;

    procedure IsEveryParty(): Boolean
    begin
        exit(EveryParty);
    end;

    procedure IsVendor(): Boolean
    begin
        exit(Party.Number() = Database::Vendor);
    end;

    procedure SignRule(): Text
    begin
        if IsVendor() then
            exit('Positive is owed to the vendor, as on the card. The Vendor Ledger Entries page shows the opposite sign.');
        exit('Positive is owed by the customer.');
    end;

    /// <summary>The ledger entries that the user may see. All of them are sorted by currency, then entry number.</summary>
    procedure GetEntries(OpenOnly: Boolean; var Entries: RecordRef)
    var
        CustLedgerEntry: Record "Cust. Ledger Entry";
        VendorLedgerEntry: Record "Vendor Ledger Entry";
    begin
        if OpenOnly then begin
            CustLedgerEntry.SetCurrentKey("Customer No.", Open);
            VendorLedgerEntry.SetCurrentKey("Vendor No.", Open);
        end else begin
            // Without the entry number, a longer key that starts with the other two could set the order.
            CustLedgerEntry.SetCurrentKey("Customer No.", "Currency Code", "Entry No.");
            VendorLedgerEntry.SetCurrentKey("Vendor No.", "Currency Code", "Entry No.");
        end;
        Choose(CustLedgerEntry, VendorLedgerEntry, CustLedgerEntry.FieldNo("Customer No."), Entries);
        if OpenOnly then
            Entries.Field(CustLedgerEntry.FieldNo(Open)).SetRange(true);
    end;

    /// <summary>The detailed entries, which hold the amounts.</summary>
    procedure GetDetails(var Details: RecordRef)
    var
        DetailedCustLedgEntry: Record "Detailed Cust. Ledg. Entry";
        DetailedVendorLedgEntry: Record "Detailed Vendor Ledg. Entry";
    begin
        Choose(DetailedCustLedgEntry, DetailedVendorLedgEntry, DetailedCustLedgEntry.FieldNo("Customer No."), Details);
    end;

    procedure RequireRead(Call: Codeunit "WMCP Call")
    var
        Rows: RecordRef;
    begin
        GetEntries(false, Rows);
        Call.RequireRead(Rows.Number());
        GetDetails(Rows);
        Call.RequireRead(Rows.Number());
    end;

    procedure CanSum(Figures: Text; Gaps: Codeunit "WMCP Gaps"): Boolean
    var
        Rows: RecordRef;
    begin
        GetEntries(false, Rows);
        if not Gaps.CanSum(Figures, Rows) then
            exit(false);
        GetDetails(Rows);
        exit(Gaps.CanSum(Figures, Rows));
    end;

    /// <summary>The value of an entry's calculated amount field, with the card's sign.</summary>
    procedure AmountOf(var Entry: RecordRef; AmountFieldNo: Integer): Decimal
    var
        Posted: Decimal;
    begin
        Posted := Entry.Field(AmountFieldNo).Value();
        exit(WithCardSign(Posted));
    end;

    procedure WithCardSign(Posted: Decimal): Decimal
    begin
        if IsVendor() then
            exit(-Posted);
        exit(Posted);
    end;

    /// <summary>The balance in local currency at the end of a day. Net Change obeys the date, but only Balance has a sum index.</summary>
    procedure BalanceAt(Day: Date) Balance: Decimal
    var
        Customer: Record Customer;
        Total: FieldRef;
    begin
        Party.Field(Customer.FieldNo("Date Filter")).SetRange(0D, Day);
        if Day = Period.EndOfTime() then
            Total := Party.Field(Customer.FieldNo("Balance (LCY)"))
        else
            Total := Party.Field(Customer.FieldNo("Net Change (LCY)"));
        Total.CalcField();
        Balance := Total.Value();
    end;

    procedure HasPostingsAfter(Day: Date): Boolean
    var
        DetailedCustLedgEntry: Record "Detailed Cust. Ledg. Entry";
        Details: RecordRef;
    begin
        if Day = Period.EndOfTime() then
            exit(false);
        GetDetails(Details);
        Details.Field(DetailedCustLedgEntry.FieldNo("Posting Date")).SetFilter('>%1', Day);
        exit(not Details.IsEmpty());
    end;

    local procedure Choose(CustomerRows: Variant; VendorRows: Variant; PartyFieldNo: Integer; var Rows: RecordRef)
    begin
        Clear(Rows);
        if IsVendor() then
            Rows.GetTable(VendorRows)
        else
            Rows.GetTable(CustomerRows);
        Rows.SecurityFiltering(SecurityFilter::Filtered);
        if not EveryParty then
            Rows.Field(PartyFieldNo).SetRange(PartyNo);
    end;
}
