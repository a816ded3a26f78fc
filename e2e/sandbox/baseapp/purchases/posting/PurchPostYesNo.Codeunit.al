namespace Microsoft.Purchases.Posting;

using Microsoft.Finance.GeneralLedger.Preview;
using Microsoft.Finance.ReceivablesPayables;
using Microsoft.Purchases.Document;
using System.Security.User;

/// What the Post action runs. A bound instance also serves the posting preview.
codeunit 91 "Purch.-Post (Yes/No)"
{
    TableNo = "Purchase Header";
    EventSubscriberInstance = Manual;

    trigger OnRun()
    var
        UserSetupManagement: Codeunit "User Setup Management";
        PostingSelectionManagement: Codeunit "Posting Selection Management";
        PurchPost: Codeunit "Purch.-Post";
        PostQuantity: Boolean;
        PostAmount: Boolean;
    begin
        Rec.IsApprovedForPosting();
        UserSetupManagement.GetPurchaseInvoicePostingPolicy(PostQuantity, PostAmount);
        if not (Rec."Document Type" in [Rec."Document Type"::Order, Rec."Document Type"::"Return Order"]) then
            PostingSelectionManagement.CheckUserCanInvoicePurchase();
        if not Confirm('Post %1 %2?', true, Rec."Document Type", Rec."No.") then
            exit;
        Rec.Ship := true;
        Rec.Receive := true;
        Rec.Invoice := PostAmount or not PostQuantity;
        PurchPost.Run(Rec);
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::"Gen. Jnl.-Post Preview", 'OnRunPreview', '', false, false)]
    local procedure RunPreview(var Result: Boolean; RecVar: Variant)
    var
        PurchaseHeader: Record "Purchase Header";
        PurchPost: Codeunit "Purch.-Post";
    begin
        PurchaseHeader := RecVar;
        PurchaseHeader.Receive := not PurchaseHeader.IsCreditDocType();
        PurchaseHeader.Ship := PurchaseHeader.IsCreditDocType();
        PurchaseHeader.Invoice := true;
        OnRunPreviewOnBeforePurchPostRun(PurchaseHeader);
        PurchPost.SetPreviewMode(true);
        Result := PurchPost.Run(PurchaseHeader);
    end;

    [IntegrationEvent(false, false)]
    local procedure OnRunPreviewOnBeforePurchPostRun(var PurchaseHeader: Record "Purchase Header")
    begin
    end;
}
