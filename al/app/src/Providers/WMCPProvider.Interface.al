namespace BCWebMCP;

/// <summary>What differs between customers, vendors and items. RecRef is the record, freshly read.</summary>
interface "WMCP Provider"
{
    Access = Internal;

    procedure TableNo(): Integer;

    procedure AddRecordInfo(var RecRef: RecordRef; var Data: JsonObject);

    /// <summary>Period dates the sales or purchases. Gaps decides which figures this user gets.</summary>
    procedure AddFinancialInfo(var RecRef: RecordRef; Period: Codeunit "WMCP Period"; Gaps: Codeunit "WMCP Gaps"; var Data: JsonObject);

    procedure NewLedger(): Interface "WMCP Ledger";
}
