namespace BCWebMCP;

page 77102 "WMCP Last Accesses"
{
    ApplicationArea = All;
    Caption = 'WebMCP Last Accesses';
    Editable = false;
    PageType = List;
    SourceTable = "WMCP Last Access";
    UsageCategory = History;

    layout
    {
        area(Content)
        {
            repeater(Accesses)
            {
                field("Record Name"; Rec."Record Name") { }
                field("Accessed At"; Rec."Accessed At") { }
                field("User Name"; Rec."User Name") { }
            }
        }
    }
}
