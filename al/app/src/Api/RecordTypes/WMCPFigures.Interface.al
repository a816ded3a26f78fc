namespace BCWebMCP;

/// <summary>A record type that answers bc_get_financial_info.</summary>
interface "WMCP Figures"
{
    /// <summary>Period is the call's fromDate and toDate. Ask Gaps before each sum, so that what this user may not see is named.</summary>
    procedure AddFinancialInfo(Call: Codeunit "WMCP Call"; var RecRef: RecordRef; Period: Codeunit "WMCP Period"; Gaps: Codeunit "WMCP Gaps"; var Data: JsonObject);
}
