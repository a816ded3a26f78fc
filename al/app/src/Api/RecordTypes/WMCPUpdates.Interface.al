namespace BCWebMCP;

/// <summary>A record type whose fields an administrator can open to bc_update_fields.</summary>
interface "WMCP Updates"
{
    /// <summary>
    /// The fields that are safe to set from code. Before adding one, read its validation for what depends on CurrFieldNo or
    /// xRec, and for questions, messages and notifications. Fields in the number ranges of partners need not be listed.
    /// </summary>
    procedure VettedFields(): List of [Integer];
}
