namespace Microsoft.Sales.Posting;

using Microsoft.Finance.GeneralLedger.Preview;
using Microsoft.Finance.ReceivablesPayables;
using Microsoft.Sales.Document;
using System.Security.User;

/// What the Post action runs. A bound instance also serves the posting preview.
codeunit 81 "Sales-Post (Yes/No)"
{
    TableNo = "Sales Header";
    EventSubscriberInstance = Manual;

    trigger OnRun()
    var
        UserSetupManagement: Codeunit "User Setup Management";
        PostingSelectionManagement: Codeunit "Posting Selection Management";
        SalesPost: Codeunit "Sales-Post";
        PostQuantity: Boolean;
        PostAmount: Boolean;
    begin
        Rec.IsApprovedForPosting();
        UserSetupManagement.GetSalesInvoicePostingPolicy(PostQuantity, PostAmount);
        if not (Rec."Document Type" in [Rec."Document Type"::Order, Rec."Document Type"::"Return Order"]) then
            PostingSelectionManagement.CheckUserCanInvoiceSales();
        if not Confirm('Post %1 %2?', true, Rec."Document Type", Rec."No.") then
            exit;
        Rec.Ship := true;
        Rec.Receive := true;
        Rec.Invoice := PostAmount or not PostQuantity;
        SalesPost.Run(Rec);
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::"Gen. Jnl.-Post Preview", 'OnRunPreview', '', false, false)]
    local procedure RunPreview(var Result: Boolean; RecVar: Variant)
    var
        SalesHeader: Record "Sales Header";
        SalesPost: Codeunit "Sales-Post";
    begin
        SalesHeader := RecVar;
        SalesHeader.Ship := not SalesHeader.IsCreditDocType();
        SalesHeader.Receive := SalesHeader.IsCreditDocType();
        SalesHeader.Invoice := true;
        OnRunPreviewOnAfterSetPostingFlags(SalesHeader);
        SalesPost.SetPreviewMode(true);
        Result := SalesPost.Run(SalesHeader);
    end;

    [IntegrationEvent(false, false)]
    local procedure OnRunPreviewOnAfterSetPostingFlags(var SalesHeader: Record "Sales Header")
    begin
    end;
}
