namespace System.Email;

page 8882 "Email Outbox"
{
    ApplicationArea = All;
    CardPageId = "Email Editor";
    Editable = false;
    PageType = List;
    SourceTable = "Email Outbox";
    UsageCategory = Lists;

    layout
    {
        area(Content)
        {
            repeater(Rows)
            {
                field(Desc; Rec.Description) { }
            }
        }
    }
}
