namespace Sample.Terms;

using BCWebMCP;
using Microsoft.Foundation.PaymentTerms;

codeunit 77401 "Sample Terms Provider" implements "WMCP Card"
{
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Json: Codeunit "WMCP Json";

    procedure TableNo(): Integer
    begin
        exit(Database::"Payment Terms");
    end;

    procedure RelatedTables() TableNumbers: List of [Integer]
    begin
        Clear(TableNumbers);
    end;

    procedure CardPageId(): Integer
    begin
        exit(Page::"Sample Payment Terms");
    end;

    procedure NameFieldNo(): Integer
    var
        PaymentTerms: Record "Payment Terms";
    begin
        exit(PaymentTerms.FieldNo(Description));
    end;

    procedure AddRecordInfo(Call: Codeunit "WMCP Call"; var RecRef: RecordRef; Gaps: Codeunit "WMCP Gaps"; var Data: JsonObject)
    var
        PaymentTerms: Record "Payment Terms";
    begin
        RecRef.SetTable(PaymentTerms);
        Json.AddIfFilled(Data, 'no', PaymentTerms.Code);
        Json.AddIfFilled(Data, 'description', PaymentTerms.Description);
        Json.AddIfFilled(Data, 'dueAfter', Json.FormulaText(PaymentTerms."Due Date Calculation"));
    end;

    procedure RowOf(var RecRef: RecordRef; WithFigures: Boolean) Row: JsonObject
    var
        PaymentTerms: Record "Payment Terms";
    begin
        RecRef.SetTable(PaymentTerms);
        Json.AddIfFilled(Row, 'no', PaymentTerms.Code);
        Json.AddIfFilled(Row, 'description', PaymentTerms.Description);
    end;
}
