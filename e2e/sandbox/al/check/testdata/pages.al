controladdin Chart { event Clicked(Index: Integer); procedure Draw(Data: JsonArray); }
page 60000 Declarations
{
    SourceTable = Book;
    layout
    {
        area(Sidebar) { } // want AL0211
        area(Prompt) { } // want SBX001
        field(Loose; Rec.Title) { } // want AL0104
        area(Content)
        {
            field(Title; Rec.Title) { } // want PTE0008
            group(Title) { } // want AL0155
            group(FactBoxes) { } // want AL0714
            action(Misplaced) { } // want AL0104
            part(NoPage) { } // want AL0104
            field(Price; Rec.Price) { ApplicationArea = All; trigger OnAction() begin end; } // want AL0162
            usercontrol(Chart; Chart)
            {
                ApplicationArea = All;
                trigger Clicked(Index: Decimal) begin end; // want AL0284
                trigger Clickd(Index: Integer) begin end; // want AL0162 "Clicked"
            }
        }
    }
}
pageextension 60000 Changes extends "Book Card"
{
    layout
    {
        addafter(Titel) { } // want AL0270 "Title"
        addfirst(Title) { } // want AL0272
        addlast(General) { field(Title; Rec.Price) { ApplicationArea = All; } } // want AL0155
        modify(Title) { trigger OnValidate() begin end; } // want AL0162
        area(Content) { } // want AL0104
    }
}
// ---
page 60000 Triggers { trigger OnOpenPage(Early: Boolean) begin end; } // want AL0163
pageextension 60000 Early extends "Book Card" { trigger OnInit() begin end; } // want AL0162
// ---
controladdin Chart { procedure Draw(Title: Text); }
pageextension 60000 Code extends "Book Card"
{
    layout
    {
        addlast(Content)
        {
            usercontrol(Chart; Chart) { ApplicationArea = All; Visible = Shared and (Rec.Price > 0); }
            field(A; Title) { ApplicationArea = All; } // want AL0118 "write Rec."
            field(B; Rec) { ApplicationArea = All; } // want AL0322
            field(C; Rec.Price) { ApplicationArea = All; Editable = Rec.IsTemporary(); } // want AL0322
            field(D; Rec.Price) { ApplicationArea = All; Enabled = Rec.Title; } // want AL0122
            part(F; "Book Card") { ApplicationArea = All; } // want AL0269
            part(G; "Loan Part") { ApplicationArea = All; SubPageLink = Due = field(Due); } // want AL0132
        }
    }
    actions
    {
        addlast(Navigation)
        {
            action(Print) { ApplicationArea = All; RunObject = report Labels; } // want SBX001
            action(Run) { ApplicationArea = All; RunObject = codeunit Desk; RunPageLink = Due = field(Published); } // want AL0171
        }
        addlast(Promoted) { actionref(Lend_Promoted; Lent) { } } // want AL0271
    }

    trigger OnAfterGetCurrRecord()
    begin
        CurrPage.Chart.Draw(xRec.Title); CurrPage.Loans.Page.Reload(); CurrPage.Caption := 'a'; CurrPage.Update(false);
        Hidden := true; // want AL0118
        Chart.Draw(''); // want AL0161
        CurrPage.Chart.Draw(1); // want AL0133
        CurrPage.Loans.Reload(); // want AL0132
        CurrPage.Title.Visible := false; // want AL0132
    end;
}
// ---
page 60001 Wizard { PageType = NavigatePage; } // want SBX001 "PageType=NavigatePage"
// ---
page 60000 Finder { trigger OnNextRecord(Steps: Integer): Integer begin end; } // want SBX001 "OnNextRecord"
// ---
page 60000 Unsupported
{
    SourceTable = Book;
    ApplicationArea = All;
    layout
    {
        area(Content)
        {
            cuegroup(Cues) { } // want SBX001 "cuegroup"
            field(Price; Rec.Price) { StyleExpr = true; } // want SBX001 "StyleExpr"
            field(Title; Rec.Title) { LookupPageId = "Book Card"; } // want SBX001 "LookupPageId"
            field(Genre; Rec.Genre) { trigger OnAfterLookup(Selected: RecordRef) begin end; } // want SBX001 "OnAfterLookup"
        }
        area(FactBoxes) { systempart(Notes; Notes) { } } // want SBX001 "systempart"
    }
}
