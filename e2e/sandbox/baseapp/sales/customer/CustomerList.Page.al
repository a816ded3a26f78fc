namespace Microsoft.Sales.Customer;

page 22 "Customer List"
{
    SourceTable = Customer;
    PageType = List;
    ApplicationArea = All;
    Caption = 'Customers';
    CardPageId = "Customer Card";
    Editable = false;
    UsageCategory = Lists;

    layout
    {
        area(content)
        {
            repeater(Control1)
            {
                field("No."; Rec."No.") { }
                field(Name; Rec.Name) { }
                field(City; Rec.City) { }
                field("Currency Code"; Rec."Currency Code") { }
                field(Blocked; Rec.Blocked) { }
                field("Balance (LCY)"; Rec."Balance (LCY)") { }
                field("Balance Due (LCY)"; Rec."Balance Due (LCY)") { }
            }
        }
        area(factboxes) { }
    }

    trigger OnOpenPage()
    begin
        Rec.SetRange("Date Filter", 0D, WorkDate());
    end;
}
