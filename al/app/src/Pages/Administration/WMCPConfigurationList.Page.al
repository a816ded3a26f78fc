namespace BCWebMCP;

page 77103 "WMCP Configuration List"
{
    AccessByPermission = tabledata "WMCP Configuration" = M;
    AdditionalSearchTerms = 'AI, agent, MCP, policy';
    ApplicationArea = All;
    Caption = 'WebMCP Configurations';
    CardPageId = "WMCP Configuration Card";
    Editable = false;
    PageType = List;
    SourceTable = "WMCP Configuration";
    UsageCategory = Administration;

    layout
    {
        area(Content)
        {
            repeater(Rows)
            {
                field("Code"; Rec."Code") { }
                field(Description; Rec.Description) { }
                field(IsDefault; Rec.IsDefault())
                {
                    Caption = 'Default';
                    ToolTip = 'Specifies whether this is the configuration of users who have none assigned.';
                }
                field(Active; Rec.Active) { }
                field("Allow Edits"; Rec."Allow Edits") { }
                field("Allow Desktop Clients"; Rec."Allow Desktop Clients") { }
            }
        }
    }

    actions
    {
        area(Processing)
        {
            action(AssignUsers)
            {
                Caption = 'Assign Users';
                Image = Users;
                RunObject = page "WMCP User Assignments";
                ToolTip = 'Choose who has a configuration other than the default one.';
            }
            action(ImportConfiguration)
            {
                Caption = 'Import';
                Image = Import;
                ToolTip = 'Create or replace a configuration from an exported file.';

                trigger OnAction()
                var
                    Source: InStream;
                    FileName: Text;
                begin
                    if not UploadIntoStream(ChooseFileLbl, '', FileFilterTok, FileName, Source) then
                        exit;
                    if Rec.Get(Configurations.Import(Source)) then
                        CurrPage.Update(false);
                end;
            }
        }
        area(Promoted)
        {
            actionref(AssignUsers_Promoted; AssignUsers) { }
            actionref(ImportConfiguration_Promoted; ImportConfiguration) { }
        }
    }

    trigger OnOpenPage()
    begin
        if Rec.WritePermission() then
            Configurations.EnsureDefault();
    end;

    var
        Configurations: Codeunit "WMCP Configurations";
        ChooseFileLbl: Label 'Choose an exported configuration';
        FileFilterTok: Label 'JSON (*.json)|*.json', Locked = true;
}
