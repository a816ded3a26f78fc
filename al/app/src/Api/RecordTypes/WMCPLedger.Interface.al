namespace BCWebMCP;

/// <summary>Reads the entries of one record, their owner. Field 1 of their table must be the entry number, and its key.</summary>
interface "WMCP Ledger"
{
    /// <summary>The table of the entries. On its pages, bc_get_ledger_entries is about the owner of the open entry.</summary>
    procedure EntryTableNo(): Integer;

    /// <summary>The field of an entry that holds its owner's number.</summary>
    procedure OwnerFieldNo(): Integer;

    /// <summary>
    /// Those of openOnly, overdueOnly, dueBy, onHold, locationCode and variantCode that SelectEntries obeys. The others are
    /// refused. It must always obey fromDate and toDate.
    /// </summary>
    procedure Filters(): List of [Text];

    /// <summary>Filters Entries as the arguments ask, and sorts them by the key that finds the newest at least cost.</summary>
    /// <returns>
    /// The key's field after the owner, or 0 if the key gives no useful order. If that field is a date, rows come in the key's
    /// order, backwards, and no field of the key may change. Otherwise they come by falling entry number: the field must then
    /// have few values, and the entry number must follow it.
    /// </returns>
    procedure SelectEntries(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Owner: RecordRef; var Entries: RecordRef): Integer;

    /// <summary>One row of the result.</summary>
    procedure EntryToJson(var Entry: RecordRef): JsonObject;

    /// <summary>Says how to read the rows: their signs, and the rules behind them.</summary>
    procedure AddLegend(Gaps: Codeunit "WMCP Gaps"; var Data: JsonObject);

    /// <summary>Counts and sums all the entries that SelectEntries chose.</summary>
    procedure Totals(var Entries: RecordRef; Gaps: Codeunit "WMCP Gaps"): JsonObject;
}
