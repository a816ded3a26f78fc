namespace Microsoft.Foundation.PaymentTerms;

table 3 "Payment Terms"
{
    fields
    {
        field(1; Code; Code[10]) { NotBlank = true; }
        field(2; "Due Date Calculation"; DateFormula) { }
        field(3; "Discount Date Calculation"; DateFormula) { }
        field(4; "Discount %"; Decimal)
        {
            MinValue = 0;
            MaxValue = 100;
            DecimalPlaces = 0 : 5;
        }
        field(5; Description; Text[100]) { }
    }

    keys
    {
        key(Key1; Code) { Clustered = true; }
    }

    internal procedure DueDate(TermsCode: Code[10]; DocumentDate: Date): Date
    begin
        if (TermsCode = '') or (DocumentDate = 0D) then
            exit(DocumentDate);
        Get(TermsCode);
        exit(CalcDate("Due Date Calculation", DocumentDate));
    end;
}
