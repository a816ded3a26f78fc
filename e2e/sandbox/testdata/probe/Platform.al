page 60009 "Crate Facts"
{
    SourceTable = Crate;
    ApplicationArea = All;

    layout
    {
        area(Content)
        {
            group(Hidden)
            {
                Visible = false;
                field(Number; Rec."No.") { }
                field(Heavy; Rec.Weight) { Visible = not Light; Editable = false; }
            }
            field(Flag; Light) { }
            part(Lines; "Crate Lines") { }
        }
    }

    var
        Light: Boolean;
}

pageextension 60009 "More Crate Facts" extends "Crate Facts"
{
    layout
    {
        addafter(Number)
        {
            field(Again; Rec."No.") { ApplicationArea = All; Visible = false; }
        }
    }
}

codeunit 60011 "Platform Tests"
{
    Subtype = Test;

    var
        Followed: Text;

    [Test]
    procedure PageControlFieldListsFieldControlsWithTheirPropertiesAsText()
    var
        Control: Record "Page Control Field";
        Seen: Text;
    begin
        Control.SetRange(PageNo, Page::"Crate Facts");
        Control.SetRange(TableNo, Database::Crate);
        Control.SetCurrentKey(Sequence);
        Control.FindSet();
        repeat
            Seen += StrSubstNo('%1 %2 %3 %4 %5 %6;', Control.Sequence, Control.ControlName, Control.FieldNo, Control.SourceExpression, Control.Visible, Control.Editable);
        until Control.Next() = 0;
        if Seen <> '0 Number 1 No. true True;1 Again 1 No. false True;2 Heavy 3 Weight not p60009p60009Light false;3 Flag 0 Light true True;' then
            Error(Seen);
    end;

    [Test]
    [HandlerFunctions('Follow')]
    procedure AHyperlinkReachesItsHandler()
    begin
        Hyperlink(GetUrl(ClientType::Web, 'A & B', ObjectType::Page, Page::Workspace));
        if Followed <> 'http://localhost/?company=A%20%26%20B&page=60005' then
            Error('%1', Followed);
    end;

    [HyperlinkHandler]
    procedure Follow(Address: Text[1024])
    begin
        Followed := Address;
    end;
}
