namespace BCWebMCP;

/// <summary>A record type that answers bc_get_ledger_entries.</summary>
interface "WMCP Entries"
{
    /// <summary>A reader of the entries, for one call.</summary>
    procedure NewLedger(): Interface "WMCP Ledger";
}
