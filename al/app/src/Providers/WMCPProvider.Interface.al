namespace BCWebMCP;

/// <summary>What differs between customers, vendors and items. RecRef is the record, freshly read.</summary>
interface "WMCP Provider"
{
    Access = Internal;

    procedure TableNo(): Integer;

    procedure AddRecordInfo(var RecRef: RecordRef; var Data: JsonObject);
}
