namespace BCWebMCP;

using System.Utilities;

page 77104 "WMCP Configuration Card"
{
    ApplicationArea = All;
    Caption = 'WebMCP Configuration';
    PageType = Card;
    SourceTable = "WMCP Configuration";
    UsageCategory = None;

    layout
    {
        area(Content)
        {
            group(General)
            {
                Caption = 'General';

                field("Code"; Rec."Code")
                {
                    trigger OnValidate()
                    begin
                        CurrPage.Update(true);
                    end;
                }
                field(Description; Rec.Description) { }
                field(Active; Rec.Active) { }
                field("Allow Desktop Clients"; Rec."Allow Desktop Clients") { }
                field("Confine to Open Record"; Rec."Confine to Open Record")
                {
                    trigger OnValidate()
                    begin
                        RequireSaved();
                        Configurations.Confine(Rec, Rec."Confine to Open Record");
                        CurrPage.Update(true);
                    end;
                }
                field("Allow Edits"; Rec."Allow Edits") { }
                field("Amount Ceiling (LCY)"; Rec."Amount Ceiling (LCY)") { }
            }
            part(ToolSwitches; "WMCP Tool Switches")
            {
            }
            part(AllowedFields; "WMCP Allowed Fields")
            {
                SubPageLink = "Configuration Code" = field("Code");
            }
        }
    }

    actions
    {
        area(Processing)
        {
            action(TurnOnAllTools)
            {
                Caption = 'Turn On All Tools';
                Image = Approve;
                ToolTip = 'Turn on every installed tool, action and record type, posting included. Those that change data also need Allow Edits.';

                trigger OnAction()
                begin
                    RequireSaved();
                    CurrPage.ToolSwitches.Page.TurnOnAll();
                    CurrPage.Update(true);
                end;
            }
            action(ChooseFields)
            {
                Caption = 'Choose Fields';
                Image = SelectField;
                ToolTip = 'Choose the fields that agents may update.';

                trigger OnAction()
                var
                    FieldChoices: Page "WMCP Field Choices";
                begin
                    RequireSaved();
                    FieldChoices.ShowConfiguration(Rec."Code");
                    FieldChoices.RunModal();
                    CurrPage.Update(true);
                end;
            }
            action(ValidateConfiguration)
            {
                Caption = 'Validate';
                Image = TestReport;
                ToolTip = 'Look for settings that contradict each other, and see how to fix them.';

                trigger OnAction()
                begin
                    RequireSaved();
                    ShowFindings();
                end;
            }
            action(MakeDefault)
            {
                Caption = 'Make Default';
                Image = Default;
                ToolTip = 'Apply this configuration to every user who has none assigned.';

                trigger OnAction()
                begin
                    RequireSaved();
                    Configurations.MakeDefault(Rec."Code");
                    Message(DefaultMsg, Rec."Code");
                end;
            }
            action(ExportConfiguration)
            {
                Caption = 'Export';
                Image = Export;
                ToolTip = 'Save the configuration as a file, to import in another company or environment.';

                trigger OnAction()
                begin
                    RequireSaved();
                    DownloadConfiguration();
                end;
            }
        }
        area(Promoted)
        {
            actionref(TurnOnAllTools_Promoted; TurnOnAllTools) { }
            actionref(ChooseFields_Promoted; ChooseFields) { }
            actionref(ValidateConfiguration_Promoted; ValidateConfiguration) { }
            actionref(MakeDefault_Promoted; MakeDefault) { }
            actionref(ExportConfiguration_Promoted; ExportConfiguration) { }
        }
    }

    trigger OnAfterGetCurrRecord()
    begin
        CurrPage.ToolSwitches.Page.ShowConfiguration(Rec."Code");
    end;

    var
        Configurations: Codeunit "WMCP Configurations";
        DefaultMsg: Label '%1 is now the default configuration.', Comment = '%1 = code of the configuration';
        FindingsMsg: Label 'Check these settings:\%1', Comment = '%1 = a list of problems and their fixes';
        NoFindingsMsg: Label 'No problems were found.';
        NoCodeErr: Label 'Enter a code for the configuration first.';

    local procedure RequireSaved()
    var
        Saved: Record "WMCP Configuration";
    begin
        if not Saved.Get(Rec."Code") then
            Error(NoCodeErr);
    end;

    local procedure ShowFindings()
    var
        Findings: List of [Text];
        Lines: TextBuilder;
        Finding: Text;
    begin
        Findings := Configurations.Review(Rec."Code");
        foreach Finding in Findings do
            Lines.AppendLine('- ' + Finding);
        if Findings.Count() = 0 then
            Message(NoFindingsMsg)
        else
            Message(FindingsMsg, Lines.ToText());
    end;

    local procedure DownloadConfiguration()
    var
        TempBlob: Codeunit "Temp Blob";
        Writer: OutStream;
        Reader: InStream;
        FileName: Text;
    begin
        TempBlob.CreateOutStream(Writer, TextEncoding::UTF8);
        Configurations.Export(Rec."Code", Writer);
        TempBlob.CreateInStream(Reader, TextEncoding::UTF8);
        FileName := 'webmcp-' + DelChr(LowerCase(Rec."Code"), '=', '\/:*?"<>|') + '.json';
        DownloadFromStream(Reader, '', '', '', FileName);
    end;
}
