namespace Microsoft.Sales.Document;

using Microsoft.Sales.Posting;

page 44 "Sales Credit Memo"
{
    SourceTable = "Sales Header";
    PageType = Document;
    ApplicationArea = All;
    SourceTableView = where("Document Type" = const("Credit Memo"));

    layout
    {
        area(content)
        {
            group(General)
            {
                Caption = 'General';
                field("No."; Rec."No.") { }
                field("Sell-to Customer No."; Rec."Sell-to Customer No.") { }
                field("Sell-to Customer Name"; Rec."Sell-to Customer Name") { }
                field("Bill-to Customer No."; Rec."Bill-to Customer No.") { }
                field("Posting Date"; Rec."Posting Date") { }
                field("Due Date"; Rec."Due Date") { }
                field("External Document No."; Rec."External Document No.") { }
                field("Location Code"; Rec."Location Code") { }
                field(Status; Rec.Status) { }
            }
            part(SalesLines; "Sales Cr. Memo Subform")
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
                    ReleaseSalesDocument: Codeunit "Release Sales Document";
                begin
                    ReleaseSalesDocument.PerformManualRelease(Rec);
                end;
            }
            action(Reopen)
            {
                Caption = 'Reopen';

                trigger OnAction()
                var
                    ReleaseSalesDocument: Codeunit "Release Sales Document";
                begin
                    ReleaseSalesDocument.PerformManualReopen(Rec);
                end;
            }
            action(Post)
            {
                Caption = 'Post';

                trigger OnAction()
                var
                    SalesPostYesNo: Codeunit "Sales-Post (Yes/No)";
                begin
                    SalesPostYesNo.Run(Rec);
                end;
            }
        }
    }

    trigger OnOpenPage()
    begin
        Rec.SetSecurityFilterOnRespCenter();
    end;
}
