namespace Microsoft.Sales.History;

report 1306 "Standard Sales - Invoice"
{
    Caption = 'Sales - Invoice';

    dataset
    {
        dataitem(Header; "Sales Invoice Header")
        {
            column(Number; Header."No.") { }
            column(Name; Header."Bill-to Name") { }
            column(Total; Header."Amount Including VAT") { }

            trigger OnAfterGetRecord()
            begin
                Codeunit.Run(Codeunit::"Sales Inv.-Printed", Header);
                Header.CalcFields("Amount Including VAT");
            end;
        }
    }
}
