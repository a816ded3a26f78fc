namespace BCWebMCP;

using System.Security.AccessControl;

page 77108 "WMCP User Assignments"
{
    AccessByPermission = tabledata "WMCP Configuration User" = M;
    ApplicationArea = All;
    Caption = 'WebMCP User Assignments';
    DeleteAllowed = false;
    InsertAllowed = false;
    PageType = List;
    SourceTable = User;
    SourceTableTemporary = true;
    UsageCategory = Administration;

    layout
    {
        area(Content)
        {
            repeater(Rows)
            {
                field("User Name"; Rec."User Name")
                {
                    Editable = false;
                    ToolTip = 'Specifies the user.';
                }
                field("Full Name"; Rec."Full Name")
                {
                    Editable = false;
                    ToolTip = 'Specifies the full name of the user.';
                }
                field(ConfigurationCode; ConfigurationCode)
                {
                    Caption = 'Configuration';
                    TableRelation = "WMCP Configuration";
                    ToolTip = 'Specifies the user''s configuration in this company. Leave it blank for the default one.';

                    trigger OnValidate()
                    var
                        Configurations: Codeunit "WMCP Configurations";
                    begin
                        Configurations.Assign(Rec."User Security ID", ConfigurationCode);
                    end;
                }
            }
        }
    }

    trigger OnOpenPage()
    var
        User: Record User;
    begin
        if User.FindSet() then
            repeat
                Rec := User;
                Rec.Insert(false);
            until User.Next() = 0;
        if Rec.FindFirst() then;
    end;

    trigger OnAfterGetRecord()
    var
        ConfigurationUser: Record "WMCP Configuration User";
    begin
        ConfigurationCode := '';
        if ConfigurationUser.Get(Rec."User Security ID") then
            ConfigurationCode := ConfigurationUser."Configuration Code";
    end;

    var
        ConfigurationCode: Code[20];
}
