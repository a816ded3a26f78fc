namespace Microsoft.Sales.Customer;

using Microsoft.Foundation.NoSeries;

codeunit 1381 "Customer Templ. Mgt."
{
    procedure CreateCustomerFromTemplate(var Customer: Record Customer; var IsHandled: Boolean; CustomerTemplCode: Code[20]): Boolean
    var
        CustomerTempl: Record "Customer Templ.";
    begin
        IsHandled := true;
        CustomerTempl.Get(CustomerTemplCode);
        Customer.Init();
        InitCustomerNo(Customer, CustomerTempl);
        Customer.Insert(true);
        ApplyCustomerTemplate(Customer, CustomerTempl);
        exit(true);
    end;

    procedure InitCustomerNo(var Customer: Record Customer; CustomerTempl: Record "Customer Templ.")
    var
        NoSeries: Codeunit "No. Series";
    begin
        Customer."No. Series" := CustomerTempl."No. Series";
        if (Customer."No." = '') and (Customer."No. Series" <> '') then
            Customer."No." := NoSeries.GetNextNo(Customer."No. Series");
    end;

    procedure ApplyCustomerTemplate(var Customer: Record Customer; CustomerTempl: Record "Customer Templ.")
    begin
        Customer."Credit Limit (LCY)" := CustomerTempl."Credit Limit (LCY)";
        Customer."Customer Posting Group" := CustomerTempl."Customer Posting Group";
        Customer."Currency Code" := CustomerTempl."Currency Code";
        Customer."Payment Terms Code" := CustomerTempl."Payment Terms Code";
        Customer."Country/Region Code" := CustomerTempl."Country/Region Code";
        Customer."Gen. Bus. Posting Group" := CustomerTempl."Gen. Bus. Posting Group";
        Customer."VAT Bus. Posting Group" := CustomerTempl."VAT Bus. Posting Group";
        Customer.Modify(true);
    end;
}
