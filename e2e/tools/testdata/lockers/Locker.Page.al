namespace Lockers;

using BCWebMCP;

page 77420 Locker
{
    ApplicationArea = All;
    InherentEntitlements = X;
    InherentPermissions = X;
    PageType = Card;
    SourceTable = Locker;

    layout
    {
        area(Content)
        {
            field("No."; Rec."No.") { }
            field(Combination; Rec.Combination) { }
            field(Deposit; Rec.Deposit) { }
            field("Holder Born"; Rec."Holder Born") { ExtendedDatatype = Masked; }
            field("Door Password"; Rec."Door Password") { }
            field(Occupied; Rec.Occupied) { }
            field(Owed; Rec.Owed) { }
        }
        area(FactBoxes)
        {
            part(Agents; "WMCP FactBox") { }
        }
    }

    trigger OnOpenPage()
    begin
        Rec.SetRange("Customer Filter", '30000');
        CurrPage.Agents.Page.DeclareUnmasked(Rec.FieldNo("No."));
        CurrPage.Agents.Page.DeclareUnmasked(Rec.FieldNo("Door Password"));
        CurrPage.Agents.Page.DeclareUnmasked(Rec.FieldNo(Owed));
    end;

    trigger OnAfterGetCurrRecord()
    begin
        CurrPage.Agents.Page.ShowRecord(Page::Locker, Rec);
    end;
}
