namespace BCWebMCP;

/// <summary>One search, as "WMCP Aliases" sees it. Alias is the name that results give to what matched, such as email.</summary>
interface "WMCP Search"
{
    /// <summary>The text sought. Never put it in a filter as it is: use Pattern, or SetRange.</summary>
    procedure Sought(): Text;

    /// <summary>Content with ? for each character that could be filter syntax. Compare the rows that such a filter finds.</summary>
    procedure Pattern(Content: Text): Text;

    /// <summary>A filter that lets through each value that Resembles the text sought, and some others.</summary>
    procedure LooseFilter(): Text;

    /// <summary>Whether Content holds the text sought, or its words in another order, number or spelling.</summary>
    procedure Resembles(Content: Text): Boolean;

    /// <summary>Whether the user may read the table. If not, the result says that it was not searched.</summary>
    procedure CanSearch(SearchedTableNo: Integer): Boolean;

    /// <summary>Ask for each row that is read, and stop at false. The result then says that the search is incomplete.</summary>
    procedure Affords(Alias: Text): Boolean;

    /// <summary>
    /// Reports a record whose Alias has this Content. The match counts as exact only if Content is the text sought. Details
    /// are shown with it. A record that is missing, or hidden from the user, is dropped later.
    /// </summary>
    procedure Add(RecordNo: Code[20]; Alias: Text; Content: Text; Details: JsonObject);
}
