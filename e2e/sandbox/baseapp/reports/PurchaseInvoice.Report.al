namespace Microsoft.Purchases.History;

report 406 "Purchase - Invoice"
{
    Caption = 'Purchase - Invoice';

    dataset
    {
        dataitem(Header; "Purch. Inv. Header")
        {
            column(Number; Header."No.") { }
            column(Name; Header."Buy-from Vendor Name") { }
            column(Total; Header."Amount Including VAT") { }

            trigger OnAfterGetRecord()
            begin
                Header.CalcFields("Amount Including VAT");
            end;
        }
    }
}
