namespace BCWebMCP;

/// <summary>Reads the entries of one record. Field 1 of their table must be the entry number.</summary>
interface "WMCP Ledger"
{
    /// <summary>Filters Entries as the arguments ask, and sorts them by the key that finds the newest at least cost.</summary>
    /// <returns>The key's field between the owner and the entry number, or 0 if the key gives no such order.</returns>
    procedure SelectEntries(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Entries: RecordRef): Integer;

    /// <summary>One row of the result.</summary>
    procedure EntryToJson(var Entry: RecordRef): JsonObject;

    /// <summary>Says how to read the rows: their signs, and the rules behind them.</summary>
    procedure AddLegend(Gaps: Codeunit "WMCP Gaps"; var Data: JsonObject);

    /// <summary>Counts and sums all the entries that SelectEntries chose.</summary>
    procedure Totals(var Entries: RecordRef; Gaps: Codeunit "WMCP Gaps"): JsonObject;
}
