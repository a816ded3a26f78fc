namespace BCWebMCP;

/// <summary>
/// One thing that an agent can ask for. Hand an implementation to "WMCP Registry" from its OnRegisterTools event.
/// </summary>
interface "WMCP Tool"
{
    /// <summary>Names the tool, says on which pages it is offered, and declares its parameters.</summary>
    procedure Describe(Definition: Codeunit "WMCP Definition"; Parameters: Codeunit "WMCP Schema");

    /// <summary>
    /// Does the work and fills Data. Policy, the record and the arguments have been checked. Whatever a read changes is
    /// rolled back. A write runs twice: once to be shown and rolled back, and once more after the person's yes.
    /// </summary>
    procedure Execute(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Data: JsonObject);
}
