namespace ExtraFields;

using Microsoft.Sales.Document;

tableextension 50100 "Fields Sales Header" extends "Sales Header"
{
    fields
    {
        field(50100; Route; Code[10]) { DataClassification = CustomerContent; }
        field(50101; Margin; Decimal) { DataClassification = CustomerContent; }
    }
}
