namespace Microsoft.Finance.ReceivablesPayables;

using System.Security.User;

codeunit 99 "Posting Selection Management"
{
    procedure CheckUserCanInvoiceSales()
    var
        UserSetupManagement: Codeunit "User Setup Management";
        PostQuantity: Boolean;
        PostAmount: Boolean;
    begin
        UserSetupManagement.GetSalesInvoicePostingPolicy(PostQuantity, PostAmount);
        if PostQuantity and not PostAmount then
            Error('Your user setup prohibits posting sales invoices.');
    end;

    procedure CheckUserCanInvoicePurchase()
    var
        UserSetupManagement: Codeunit "User Setup Management";
        PostQuantity: Boolean;
        PostAmount: Boolean;
    begin
        UserSetupManagement.GetPurchaseInvoicePostingPolicy(PostQuantity, PostAmount);
        if PostQuantity and not PostAmount then
            Error('Your user setup prohibits posting purchase invoices.');
    end;
}
