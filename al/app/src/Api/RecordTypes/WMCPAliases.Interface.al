namespace BCWebMCP;

/// <summary>A record type that bc_find_records also finds by other things than its number and name, such as an e-mail address.</summary>
interface "WMCP Aliases"
{
    /// <summary>
    /// Gives Search each record that goes by the text sought. Read under security filters, with a fixed number of statements.
    /// It is not called for an agent that is confined to the open record.
    /// </summary>
    procedure FindByAlias(Call: Codeunit "WMCP Call"; Search: Interface "WMCP Search");
}
