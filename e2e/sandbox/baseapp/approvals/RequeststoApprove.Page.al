namespace System.Automation;

page 654 "Requests to Approve"
{
    SourceTable = "Approval Entry";
    PageType = List;
    ApplicationArea = All;
    Editable = false;
    UsageCategory = Lists;

    layout
    {
        area(content)
        {
            repeater(Control1)
            {
                field("Document No."; Rec."Document No.") { }
                field("Sender ID"; Rec."Sender ID") { }
                field("Due Date"; Rec."Due Date") { }
                field(Status; Rec.Status) { }
                field(Amount; Rec.Amount) { }
            }
        }
        area(factboxes) { }
    }

    trigger OnOpenPage()
    begin
        Rec.FilterGroup(2);
        Rec.SetRange("Approver ID", UserId());
        Rec.FilterGroup(0);
        Rec.SetRange(Status, Rec.Status::Open);
    end;
}
