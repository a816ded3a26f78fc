namespace BCWebMCP;

page 77105 "WMCP Tool Switches"
{
    ApplicationArea = All;
    Caption = 'Tools and Record Types';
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
                    ToolTip = 'Specifies whether agents may use the tool, action or record type. One that changes data also needs Allow Edits.';

                    trigger OnValidate()
                    var
                        Switchboard: Codeunit "WMCP Switchboard";
                    begin
                        if ConfigurationCode = '' then
                            Error(NoCodeErr);
                        Switchboard.Turn(ConfigurationCode, Rec, IsOn);
                        // A tool and its actions turn each other.
                        CurrPage.Update(false);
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
    var
        Switches: Codeunit "WMCP Switches";
    begin
        Switches.Load(ConfigurationCode);
        IsOn := Switches.IsOn(Rec);
    end;

    var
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
    var
        Configurations: Codeunit "WMCP Configurations";
    begin
        if Rec.FindSet() then
            repeat
                Configurations.SwitchTool(ConfigurationCode, Rec.Name, true);
            until Rec.Next() = 0;
        CurrPage.Update(false);
    end;
}
