namespace Microsoft.Sales.History;

report 1307 "Standard Sales - Credit Memo"
{
    Caption = 'Sales - Credit Memo';

    dataset
    {
        dataitem(Header; "Sales Cr.Memo Header")
        {
            column(Number; Header."No.") { }
            column(Name; Header."Bill-to Name") { }
            column(Total; Header."Amount Including VAT") { }

            trigger OnAfterGetRecord()
            begin
                Header.CalcFields("Amount Including VAT");
            end;
        }
    }
}
