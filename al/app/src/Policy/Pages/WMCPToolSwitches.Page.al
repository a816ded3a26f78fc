namespace BCWebMCP;

page 77105 "WMCP Tool Switches"
{
    ApplicationArea = All;
    Caption = 'Tools';
    DeleteAllowed = false;
    Extensible = false;
    InsertAllowed = false;
    PageType = ListPart;
    SourceTable = "WMCP Catalog Entry";

    layout
    {
        area(Content)
        {
            repeater(Rows)
            {
                field(IsOn; IsOn)
                {
                    Caption = 'On';
                    ToolTip = 'Specifies whether agents are offered the tool. A tool that changes data also needs Allow Edits.';

                    trigger OnValidate()
                    begin
                        SwitchCurrent(IsOn);
                    end;
                }
                field(Name; Rec.Name)
                {
                    Editable = false;
                }
                field(Title; Rec.Title)
                {
                    Editable = false;
                }
                field(Effect; Rec.Effect)
                {
                    Editable = false;
                }
                field("Built In"; Rec."Built In")
                {
                    Editable = false;
                }
            }
        }
    }

    trigger OnOpenPage()
    var
        Catalog: Codeunit "WMCP Catalog";
    begin
        Catalog.GetAll(Rec);
    end;

    trigger OnAfterGetRecord()
    begin
        IsOn := Configurations.IsToolOn(ConfigurationCode, Rec);
    end;

    var
        Configurations: Codeunit "WMCP Configurations";
        ConfigurationCode: Code[20];
        IsOn: Boolean;
        NoCodeErr: Label 'Enter a code for the configuration first.';

    internal procedure ShowConfiguration(NewCode: Code[20])
    begin
        if NewCode = ConfigurationCode then
            exit;
        ConfigurationCode := NewCode;
        CurrPage.Update(false);
    end;

    internal procedure TurnOnAll()
    begin
        if Rec.FindSet() then
            repeat
                SwitchCurrent(true);
            until Rec.Next() = 0;
        CurrPage.Update(false);
    end;

    local procedure SwitchCurrent(TurnOn: Boolean)
    begin
        if ConfigurationCode = '' then
            Error(NoCodeErr);
        Configurations.SwitchTool(ConfigurationCode, Rec.Name, TurnOn);
    end;
}
