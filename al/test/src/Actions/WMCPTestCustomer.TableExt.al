namespace BCWebMCP.Test;

using Microsoft.Sales.Customer;

/// <summary>Stands for another extension's fields.</summary>
tableextension 77361 "WMCP Test Customer" extends Customer
{
    fields
    {
        field(77361; "WMCP Test Route"; Code[10])
        {
            Caption = 'Test Route';
            DataClassification = CustomerContent;
        }
        field(77390; "WMCP Test Password"; Code[20])
        {
            Caption = 'Test Password';
            DataClassification = CustomerContent;
        }
    }
}
