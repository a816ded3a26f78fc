namespace BCWebMCP;

using Microsoft.Purchases.Document;
using Microsoft.Purchases.Payables;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;

/// <summary>Says in our dialog what Business Central would have told or asked a person who typed a header's field.</summary>
codeunit 77269 "WMCP Header Warnings"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        RepeatedNoMsg: Label 'Warning: another document of %1 has the number %2 already.', Comment = '%1 = customer or vendor number, %2 = their own number for the document';
        DeferralsMsg: Label 'The deferral schedules of the lines are worked out again from the new date.';

    /// <summary>Call it for a changed field of any table, when "WMCP Quiet Dialogs" is not bound.</summary>
    procedure Disclose(Call: Codeunit "WMCP Call"; var Changed: RecordRef; FieldNumber: Integer)
    var
        PurchaseHeader: Record "Purchase Header";
        SalesHeader: Record "Sales Header";
    begin
        case Changed.Number() of
            Database::"Sales Header":
                begin
                    Changed.SetTable(SalesHeader);
                    DiscloseForSale(Call, SalesHeader, FieldNumber);
                end;
            Database::"Purchase Header":
                begin
                    Changed.SetTable(PurchaseHeader);
                    DiscloseForPurchase(Call, PurchaseHeader, FieldNumber);
                end;
        end;
    end;

    local procedure DiscloseForSale(Call: Codeunit "WMCP Call"; SalesHeader: Record "Sales Header"; FieldNumber: Integer)
    var
        CustomerMgt: Codeunit "Customer Mgt.";
    begin
        case FieldNumber of
            SalesHeader.FieldNo("External Document No."):
                if SalesHeader."External Document No." <> '' then
                    if CustomerMgt.SearchForExternalDocNo(SalesHeader) then
                        Call.Disclose(StrSubstNo(RepeatedNoMsg, SalesHeader."Sell-to Customer No.", SalesHeader."External Document No."));
            SalesHeader.FieldNo("Posting Date"):
                if SalesHeader.DeferralHeadersExist() then
                    Call.Disclose(DeferralsMsg);
        end;
    end;

    local procedure DiscloseForPurchase(Call: Codeunit "WMCP Call"; PurchaseHeader: Record "Purchase Header"; FieldNumber: Integer)
    begin
        case FieldNumber of
            PurchaseHeader.FieldNo("Vendor Invoice No."):
                WarnIfPosted(Call, PurchaseHeader, PurchaseHeader."Vendor Invoice No.");
            PurchaseHeader.FieldNo("Vendor Cr. Memo No."):
                WarnIfPosted(Call, PurchaseHeader, PurchaseHeader."Vendor Cr. Memo No.");
            PurchaseHeader.FieldNo("Posting Date"):
                if PurchaseHeader.DeferralHeadersExist() then
                    Call.Disclose(DeferralsMsg);
        end;
    end;

    local procedure WarnIfPosted(Call: Codeunit "WMCP Call"; PurchaseHeader: Record "Purchase Header"; ExternalNo: Code[35])
    var
        VendorLedgerEntry: Record "Vendor Ledger Entry";
    begin
        if ExternalNo <> '' then
            if PurchaseHeader.FindPostedDocumentWithSameExternalDocNo(VendorLedgerEntry, ExternalNo) then
                Call.Disclose(StrSubstNo(RepeatedNoMsg, PurchaseHeader."Pay-to Vendor No.", ExternalNo));
    end;
}
