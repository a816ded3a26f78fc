// file Books.Page.al
page 60000 Books // want AW0006
{
    SourceTable = Book;
    ApplicationArea = All;
    layout
    {
        area(Content)
        {
            repeater(Rows) // want AW0008
            {
                field("No."; Rec."No.") { Visible = Shown; }
                field(Title; Rec.Title) { } // want AA0218
                field(Choice; Choice) { ToolTip = 'A choice.'; } // want AA0225 AA0221
                field(Cover; Rec.Cover) { ShowCaption = false; } // want AW0004
            }
        }
    }
    actions { area(Processing) { action(Idle) { } } } // want AA0194 AA0218

    var
        Shown: Boolean;
        Choice: Option Yes,No;

    procedure Idle() begin end; // want AA0203
}
