page 60005 Workspace
{
    PageType = Card;
    ApplicationArea = All;

    layout
    {
        area(Content)
        {
            usercontrol(Probe; Probe)
            {
                trigger Ask(Question: Text)
                begin
                    Asked += 1;
                    CurrPage.Probe.Receive(StrSubstNo('%1 %2 %3', Question, Asked, UserId()));
                    if Question = 'link' then
                        Hyperlink(GetUrl(ClientType::Web, CompanyName(), ObjectType::Page, Page::"Workspace Host"));
                end;
            }
        }
    }

    var
        Asked: Integer;
}

page 60006 "Workspace Host"
{
    PageType = UserControlHost;
    ApplicationArea = All;

    layout
    {
        area(Content)
        {
            usercontrol(Probe; Probe)
            {
                trigger Ask(Question: Text)
                begin
                    Asked += 1;
                    CurrPage.Probe.Receive(StrSubstNo('%1 %2 %3', Question, Asked, UserId()));
                end;
            }
        }
    }

    var
        Asked: Integer;
}

page 60007 "Workspace With Part"
{
    PageType = Card;
    ApplicationArea = All;

    layout
    {
        area(Content)
        {
            part(Inner; "Workspace Part") { }
        }
    }
}

page 60008 "Workspace Part"
{
    PageType = CardPart;
    ApplicationArea = All;

    layout
    {
        area(Content)
        {
            usercontrol(Probe; Probe)
            {
                trigger Ask(Question: Text)
                begin
                    Asked += 1;
                    CurrPage.Probe.Receive(StrSubstNo('%1 %2 %3', Question, Asked, UserId()));
                end;
            }
        }
    }

    var
        Asked: Integer;
}
