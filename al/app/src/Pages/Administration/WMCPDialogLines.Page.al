namespace BCWebMCP;

/// <summary>A stored dialog, as rows, because a field would show only its first lines.</summary>
page 77113 "WMCP Dialog Lines"
{
    ApplicationArea = All;
    Caption = 'Dialog';
    DeleteAllowed = false;
    Editable = false;
    Extensible = false;
    InsertAllowed = false;
    PageType = ListPart;
    SourceTable = "WMCP Dialog Line";

    layout
    {
        area(Content)
        {
            repeater(Rows)
            {
                field("Line Text"; Rec."Line Text") { }
            }
        }
    }

    internal procedure ShowLines(Lines: List of [Text])
    var
        Line: Text;
    begin
        Rec.Reset();
        Rec.DeleteAll(false);
        foreach Line in Lines do
            AddLine(Line);
        if Rec.FindFirst() then;
        CurrPage.Update(false);
    end;

    local procedure AddLine(Line: Text)
    var
        Number: Integer;
    begin
        while Line.Trim() <> '' do begin
            Number := Rec.Count() + 1;
            Rec.Init();
            Rec."Line No." := Number;
            Rec."Line Text" := CopyStr(Line, 1, MaxStrLen(Rec."Line Text"));
            Rec.Insert(false);
            Line := CopyStr(Line, MaxStrLen(Rec."Line Text") + 1);
        end;
    end;
}
