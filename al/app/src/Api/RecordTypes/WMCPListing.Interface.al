namespace BCWebMCP;

/// <summary>Answers one call of bc_list_records, which calls these procedures in this order, and does the sorting and paging.</summary>
interface "WMCP Listing"
{
    /// <summary>Reads the question, and puts on Records the filters that need no sum.</summary>
    procedure Start(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Records: RecordRef);

    /// <summary>Works out the figures of all the records that Scan covers, in a few grouped queries.</summary>
    procedure Measure(Scan: Codeunit "WMCP Scan"; Gaps: Codeunit "WMCP Gaps");

    /// <summary>Whether the record is listed. It is asked once for each, so add the record to the totals here.</summary>
    /// <param name="Figure">Set it to the figure that sortBy names, or leave it 0 to sort by number.</param>
    procedure Selects(No: Code[20]; var Figure: Decimal): Boolean;

    /// <summary>One row of the page, with the record's number and name.</summary>
    procedure RowOf(var RecRef: RecordRef): JsonObject;

    /// <summary>Adds the sums of all selected records to Totals, and the dates and rules behind the figures to Data.</summary>
    procedure AddSummary(var Totals: JsonObject; var Data: JsonObject);
}
