namespace BCWebMCP;

/// <summary>A record type that bc_list_records can select and rank by figures. Without this, it is listed by number.</summary>
interface "WMCP Rankings"
{
    /// <summary>
    /// What the type can be asked: each choice that it offers, as 'where=overdue' or 'sortBy=balance', and each of 'fromDate',
    /// 'toDate' and 'asOf' that it takes. The tool refuses everything else.
    /// </summary>
    procedure ListQuestions(): List of [Text];

    /// <summary>A reader of the figures, for one call.</summary>
    procedure NewListing(): Interface "WMCP Listing";
}
