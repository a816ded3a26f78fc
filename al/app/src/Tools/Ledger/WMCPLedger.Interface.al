namespace BCWebMCP;

/// <summary>The entries of one customer, vendor or item. In each of their tables, field 1 is the entry number.</summary>
interface "WMCP Ledger"
{
    Access = Internal;

    /// <summary>Filters Entries as the arguments ask, and sorts them by the key that finds the newest at least cost.</summary>
    /// <returns>The key's field between the owner and the entry number, or 0 if the key gives no such order.</returns>
    procedure SelectEntries(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Entries: RecordRef): Integer;

    procedure EntryToJson(var Entry: RecordRef): JsonObject;

    /// <summary>Says how to read the rows: their signs, and the rules behind them.</summary>
    procedure AddLegend(Gaps: Codeunit "WMCP Gaps"; var Data: JsonObject);

    procedure Totals(var Entries: RecordRef; Gaps: Codeunit "WMCP Gaps"): JsonObject;
}
