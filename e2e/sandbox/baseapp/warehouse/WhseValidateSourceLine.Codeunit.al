namespace Microsoft.Warehouse.Request;

using Microsoft.Warehouse.Activity;

codeunit 5777 "Whse. Validate Source Line"
{
    /// The stand-in has picks and put-aways, but no warehouse shipments or receipts.
    procedure WhseLinesExist(SourceType: Integer; SourceSubType: Option; SourceNo: Code[20]; SourceLineNo: Integer; SourceSublineNo: Integer; SourceQty: Decimal): Boolean
    var
        ActivityLine: Record "Warehouse Activity Line";
    begin
        ActivityLine.SetRange("Source Type", SourceType);
        ActivityLine.SetRange("Source Subtype", SourceSubType);
        ActivityLine.SetRange("Source No.", SourceNo);
        ActivityLine.SetRange("Source Line No.", SourceLineNo);
        exit(not ActivityLine.IsEmpty());
    end;
}
