namespace BCWebMCP;

using System.Email;

/// <summary>An unsent message in the user's outbox. Nothing here sends.</summary>
codeunit 77238 "WMCP Email Draft"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        TempEmailAccount: Record "Email Account" temporary;
        Call: Codeunit "WMCP Call";
        Scenario: Enum "Email Scenario";
        Recipients: List of [Text];
        Subject: Text;
        Body: Text;
        DraftMsg: Label 'Unsent draft from %1 to %2', Comment = '%1 = the sender''s address, %2 = the recipients'' addresses';
        AttachedMsg: Label 'Attached: %1', Comment = '%1 = a file''s name';

    procedure Start(NewCall: Codeunit "WMCP Call"; NewSubject: Text; NewBody: Text)
    var
        FieldValues: Codeunit "WMCP Field Values";
        Whitespace: Text[3];
    begin
        Call := NewCall;
        Subject := NewSubject;
        Body := NewBody;
        Whitespace[1] := 9;
        Whitespace[2] := 10;
        Whitespace[3] := 13;
        if (Subject.Trim() = '') or (Body.Trim() = '') then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'The subject or the body is blank.', 'Pass both.');
        FieldValues.RequireOneLine(Call, 'subject', Subject);
        if not FieldValues.IsOneLine(DelChr(Body, '=', Whitespace)) then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'body has a control character other than a tab or a line break.', 'Pass plain text.');
    end;

    /// <summary>Finds the sender and the recipients, or ends the call.</summary>
    procedure Address(Addressee: Codeunit "WMCP Addressee"; Attachments: Codeunit "WMCP Attachments")
    var
        EmailScenario: Codeunit "Email Scenario";
        Known: List of [Text];
        Addresses: Text;
        Recipient: Text;
    begin
        Scenario := Attachments.Scenario();
        if not EmailScenario.GetEmailAccount(Scenario, TempEmailAccount) then
            Call.Fail("WMCP Error Code"::BUSINESS_RULE, 'Business Central has no e-mail account to send this from.',
                'Tell the person. An administrator can add one on the page Email Accounts.');
        foreach Addresses in Attachments.Addresses() do
            foreach Recipient in Addresses.Split(';') do
                if (Recipient.Trim() <> '') and (not Known.Contains(LowerCase(Recipient.Trim()))) then begin
                    Known.Add(LowerCase(Recipient.Trim()));
                    Recipients.Add(Recipient.Trim());
                end;
        if Recipients.Count() = 0 then
            Call.Fail("WMCP Error Code"::BUSINESS_RULE, Addressee.Name() + ' has no e-mail address.', 'Ask the person to enter one on the card.');
    end;

    procedure Save(Addressee: Codeunit "WMCP Addressee"; Attachments: Codeunit "WMCP Attachments"; Printouts: Codeunit "WMCP Printouts"; var Data: JsonObject)
    var
        EmailOutbox: Record "Email Outbox";
        Email: Codeunit Email;
        EmailMessage: Codeunit "Email Message";
    begin
        if Printouts.FileNames().Count() <> Attachments.FileCount() then
            Call.Fail("WMCP Error Code"::RECORD_CHANGED, 'The page changed while the attachments were being printed, so no draft was made.',
                'Call again with a new requestId.');
        EmailMessage.Create(Recipients, Subject, Body, false);
        Printouts.AttachTo(EmailMessage);
        Relate(EmailMessage, Addressee, Attachments);
        Email.SaveAsDraft(EmailMessage, TempEmailAccount."Account Id", TempEmailAccount.Connector, EmailOutbox);
        Disclose(Printouts.FileNames(), Data);
        Call.NoteMade(Page::"Email Outbox", EmailOutbox);
        Call.OpenEditorAfterwards(EmailMessage.GetId(), Scenario);
    end;

    /// <summary>So that the message is listed on the party and its documents.</summary>
    local procedure Relate(EmailMessage: Codeunit "Email Message"; Addressee: Codeunit "WMCP Addressee"; Attachments: Codeunit "WMCP Attachments")
    var
        Id: RecordId;
        Source: RecordRef;
    begin
        Call.GetRecord(Source);
        RelateTo(EmailMessage, Source, Enum::"Email Relation Type"::"Primary Source");
        Addressee.GetRecord(Source);
        RelateTo(EmailMessage, Source, Enum::"Email Relation Type"::"Related Entity");
        foreach Id in Attachments.GetSources() do begin
            Clear(Source);
            Source.Get(Id);
            RelateTo(EmailMessage, Source, Enum::"Email Relation Type"::"Related Entity");
        end;
    end;

    local procedure RelateTo(EmailMessage: Codeunit "Email Message"; var Source: RecordRef; RelationType: Enum "Email Relation Type")
    var
        Email: Codeunit Email;
        Id: Guid;
    begin
        Id := Source.Field(Source.SystemIdNo()).Value();
        Email.AddRelation(EmailMessage, Source.Number(), Id, RelationType, Enum::"Email Relation Origin"::"Compose Context");
    end;

    local procedure Disclose(FileNames: List of [Text]; var Data: JsonObject)
    var
        Display: Codeunit "WMCP Display";
        Json: Codeunit "WMCP Json";
        FileName: Text;
    begin
        Call.Disclose(StrSubstNo(DraftMsg, TempEmailAccount."Email Address", Display.Join(Recipients, '; ')));
        foreach FileName in FileNames do
            Call.Disclose(StrSubstNo(AttachedMsg, FileName));
        Data.Add('sent', false);
        Data.Add('to', Json.TextArray(Recipients));
        Data.Add('attachments', Json.TextArray(FileNames));
        if not Call.IsDryRun() then
            Data.Add('note', 'This call has sent nothing, and you cannot send it. Ask the person to check the draft and press Send. ' +
                'If its editor is not open, it is on the page Email Outbox until they send or discard it.');
    end;
}
