namespace System.Email;

codeunit 8901 Email
{
    procedure SaveAsDraft(EmailMessage: Codeunit "Email Message"; EmailAccountId: Guid; EmailConnector: Enum "Email Connector"; var EmailOutbox: Record "Email Outbox")
    begin
        EmailOutbox.SetRange("Message Id", EmailMessage.GetId());
        if not EmailOutbox.FindFirst() then begin
            Clear(EmailOutbox);
            EmailOutbox."Message Id" := EmailMessage.GetId();
            EmailOutbox.Insert();
        end;
        EmailOutbox."Account Id" := EmailAccountId;
        EmailOutbox.Connector := EmailConnector;
        EmailOutbox.Description := EmailMessage.GetSubject();
        EmailOutbox.Modify();
    end;

    procedure OpenInEditor(EmailMessage: Codeunit "Email Message"; EmailScenario: Enum "Email Scenario")
    var
        TempEmailAccount: Record "Email Account" temporary;
        EmailOutbox: Record "Email Outbox";
        Scenarios: Codeunit "Email Scenario";
    begin
        Scenarios.GetEmailAccount(EmailScenario, TempEmailAccount);
        SaveAsDraft(EmailMessage, TempEmailAccount."Account Id", TempEmailAccount.Connector, EmailOutbox);
        EmailOutbox.SetRecFilter();
        Page.Run(Page::"Email Editor", EmailOutbox);
    end;

    procedure AddRelation(EmailMessage: Codeunit "Email Message"; TableId: Integer; SystemId: Guid; RelationType: Enum "Email Relation Type"; Origin: Enum "Email Relation Origin")
    var
        EmailRelatedRecord: Record "Email Related Record";
    begin
        if EmailRelatedRecord.Get(TableId, SystemId, EmailMessage.GetId()) then
            exit;
        EmailRelatedRecord."Email Message Id" := EmailMessage.GetId();
        EmailRelatedRecord."Table Id" := TableId;
        EmailRelatedRecord."System Id" := SystemId;
        EmailRelatedRecord."Relation Type" := RelationType;
        EmailRelatedRecord.Insert();
    end;
}
