namespace BCWebMCP;

using System.Email;

/// <summary>A page that a tool wants opened, and the record or the draft of an e-mail to open it on.</summary>
codeunit 77125 "WMCP Next Page"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Host: Codeunit "WMCP Host Page";
        RecordToShow: Variant;
        DraftScenario: Enum "Email Scenario";
        DraftId: Guid;
        PageNo: Integer;

    procedure Choose(PageId: Integer; NewRecord: Variant)
    begin
        PageNo := PageId;
        RecordToShow := NewRecord;
        Host.ShowRecord(PageId, NewRecord);
        Host.Identify();
    end;

    procedure ChooseEditor(MessageId: Guid; Scenario: Enum "Email Scenario")
    begin
        PageNo := Page::"Email Editor";
        DraftId := MessageId;
        DraftScenario := Scenario;
        Host.ShowWorkspace(PageNo);
        Host.Identify();
    end;

    procedure IsEditor(): Boolean
    begin
        exit(not IsNullGuid(DraftId));
    end;

    procedure IsChosen(): Boolean
    begin
        exit(PageNo <> 0);
    end;

    /// <summary>The page as its own FactBox will see it.</summary>
    procedure AsHost(): Codeunit "WMCP Host Page"
    begin
        exit(Host);
    end;

    procedure Show()
    var
        Email: Codeunit Email;
        EmailMessage: Codeunit "Email Message";
    begin
        if IsEditor() then begin
            if EmailMessage.Get(DraftId) then
                Email.OpenInEditor(EmailMessage, DraftScenario);
        end else
            if IsChosen() then
                Page.Run(PageNo, RecordToShow);
    end;
}
