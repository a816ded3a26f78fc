namespace BCWebMCP;

/// <summary>
/// The provider of a "WMCP Record Type": a table whose primary key is one code of up to 20 characters. With this interface
/// alone, agents can find, open, list and read its records. A provider that also implements "WMCP Figures", "WMCP Entries"
/// or "WMCP Updates" gains those tools, and "WMCP Aliases" widens the search. RecRef is a record that has just been read under
/// the user's security filters.
/// </summary>
interface "WMCP Card"
{
    /// <summary>The table that holds the records.</summary>
    procedure TableNo(): Integer;

    /// <summary>The tables of their entries and documents, which are closed to agents too while the type is turned off.</summary>
    procedure RelatedTables(): List of [Integer];

    /// <summary>The page that bc_open_record shows.</summary>
    procedure CardPageId(): Integer;

    /// <summary>The field that bc_find_records searches besides the number.</summary>
    procedure NameFieldNo(): Integer;

    /// <summary>Fills the result of bc_get_record_info.</summary>
    procedure AddRecordInfo(Call: Codeunit "WMCP Call"; var RecRef: RecordRef; Gaps: Codeunit "WMCP Gaps"; var Data: JsonObject);

    /// <summary>The record as a row of a search. WithFigures adds the columns of its list, under the flow filters of RecRef.</summary>
    procedure RowOf(var RecRef: RecordRef; WithFigures: Boolean): JsonObject;
}
