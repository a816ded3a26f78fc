namespace Microsoft.Purchases.Document;

using Microsoft.Purchases.Posting;

page 51 "Purchase Invoice"
{
    SourceTable = "Purchase Header";
    PageType = Document;
    ApplicationArea = All;
    SourceTableView = where("Document Type" = const(Invoice));

    layout
    {
        area(content)
        {
            group(General)
            {
                Caption = 'General';
                field("No."; Rec."No.") { }
                field("Buy-from Vendor No."; Rec."Buy-from Vendor No.") { }
                field("Buy-from Vendor Name"; Rec."Buy-from Vendor Name") { }
                field("Pay-to Vendor No."; Rec."Pay-to Vendor No.") { }
                field("Posting Date"; Rec."Posting Date") { }
                field("Due Date"; Rec."Due Date") { }
                field("Vendor Invoice No."; Rec."Vendor Invoice No.") { }
                field("Location Code"; Rec."Location Code") { }
                field(Status; Rec.Status) { }
            }
            part(PurchLines; "Purch. Invoice Subform")
            {
                SubPageLink = "Document No." = field("No.");
                UpdatePropagation = Both;
            }
            group(Totals)
            {
                Caption = 'Totals';
                field("Currency Code"; Rec."Currency Code") { }
                field(Amount; Rec.Amount) { }
                field("Amount Including VAT"; Rec."Amount Including VAT") { }
            }
        }
        area(factboxes) { }
    }

    actions
    {
        area(processing)
        {
            action(Release)
            {
                Caption = 'Release';

                trigger OnAction()
                var
                    ReleasePurchaseDocument: Codeunit "Release Purchase Document";
                begin
                    ReleasePurchaseDocument.PerformManualRelease(Rec);
                end;
            }
            action(Reopen)
            {
                Caption = 'Reopen';

                trigger OnAction()
                var
                    ReleasePurchaseDocument: Codeunit "Release Purchase Document";
                begin
                    ReleasePurchaseDocument.PerformManualReopen(Rec);
                end;
            }
            action(Post)
            {
                Caption = 'Post';

                trigger OnAction()
                var
                    PurchPostYesNo: Codeunit "Purch.-Post (Yes/No)";
                begin
                    PurchPostYesNo.Run(Rec);
                end;
            }
        }
    }

    trigger OnOpenPage()
    begin
        Rec.SetSecurityFilterOnRespCenter();
    end;
}
