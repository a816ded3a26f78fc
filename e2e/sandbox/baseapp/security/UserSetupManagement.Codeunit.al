namespace System.Security.User;

using Microsoft.Finance.GeneralLedger.Setup;
using System.Utilities;

codeunit 5700 "User Setup Management"
{
    procedure GetSalesFilter(): Code[10]
    var
        UserSetup: Record "User Setup";
    begin
        if UserSetup.Get(UserId()) then
            exit(UserSetup."Sales Resp. Ctr. Filter");
    end;

    /// True and false: may not invoice. True and true: must invoice. False and false: free choice.
    procedure GetSalesInvoicePostingPolicy(var PostQty: Boolean; var PostAmount: Boolean)
    var
        UserSetup: Record "User Setup";
    begin
        if not UserSetup.Get(UserId()) then
            Clear(UserSetup);
        PostQty := UserSetup."Sales Invoice Posting Policy" <> UserSetup."Sales Invoice Posting Policy"::Allowed;
        PostAmount := UserSetup."Sales Invoice Posting Policy" = UserSetup."Sales Invoice Posting Policy"::Mandatory;
    end;

    procedure GetPurchasesFilter(): Code[10]
    var
        UserSetup: Record "User Setup";
    begin
        if UserSetup.Get(UserId()) then
            exit(UserSetup."Purchase Resp. Ctr. Filter");
    end;

    /// True and false: may not invoice. True and true: must invoice. False and false: free choice.
    procedure GetPurchaseInvoicePostingPolicy(var PostQty: Boolean; var PostAmount: Boolean)
    var
        UserSetup: Record "User Setup";
    begin
        if not UserSetup.Get(UserId()) then
            Clear(UserSetup);
        PostQty := UserSetup."Purch. Invoice Posting Policy" <> UserSetup."Purch. Invoice Posting Policy"::Allowed;
        PostAmount := UserSetup."Purch. Invoice Posting Policy" = UserSetup."Purch. Invoice Posting Policy"::Mandatory;
    end;

    procedure IsPostingDateValid(PostingDate: Date): Boolean
    var
        UserSetup: Record "User Setup";
        GeneralLedgerSetup: Record "General Ledger Setup";
    begin
        if UserSetup.Get(UserId()) then
            if (UserSetup."Allow Posting From" <> 0D) or (UserSetup."Allow Posting To" <> 0D) then
                exit(IsWithin(PostingDate, UserSetup."Allow Posting From", UserSetup."Allow Posting To"));
        GeneralLedgerSetup.Get();
        exit(IsWithin(PostingDate, GeneralLedgerSetup."Allow Posting From", GeneralLedgerSetup."Allow Posting To"));
    end;

    procedure CheckAllowedPostingDate(PostingDate: Date)
    var
        ErrorMessageManagement: Codeunit "Error Message Management";
    begin
        if not IsPostingDateValid(PostingDate) then
            ErrorMessageManagement.LogSimpleErrorMessage(StrSubstNo('Posting Date %1 is outside the dates on which you may post.', PostingDate));
    end;

    local procedure IsWithin(Day: Date; First: Date; Last: Date): Boolean
    begin
        exit((Day >= First) and ((Last = 0D) or (Day <= Last)));
    end;
}
