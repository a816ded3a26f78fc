namespace System.Email;

page 13 "Email Editor"
{
    ApplicationArea = All;
    Caption = 'Compose an Email';
    DataCaptionFields = Description;
    DeleteAllowed = false;
    InsertAllowed = false;
    PageType = Document;
    SourceTable = "Email Outbox";

    layout
    {
        area(Content)
        {
            group(Details)
            {
                Caption = 'Email Details';

                field(ToField; Recipients) { Caption = 'To'; Editable = false; }
                field(SubjectField; Rec.Description) { Caption = 'Subject'; Editable = false; }
                field(AttachmentNames; AttachmentNames) { Caption = 'Attachments'; Editable = false; MultiLine = true; }
                field(BodyField; Body)
                {
                    Caption = 'Message';
                    MultiLine = true;

                    trigger OnValidate()
                    begin
                        EmailMessage.SetBody(Body);
                    end;
                }
            }
        }
    }

    actions
    {
        area(Processing)
        {
            action(Send)
            {
                Caption = 'Send Email';

                trigger OnAction()
                var
                    SentEmail: Record "Sent Email";
                    Connector: Interface "Email Connector";
                begin
                    Connector := Rec.Connector;
                    Connector.Send(EmailMessage, Rec."Account Id");
                    SentEmail."Message Id" := Rec."Message Id";
                    SentEmail.Description := Rec.Description;
                    SentEmail.Insert();
                    Rec.Delete();
                    CurrPage.Close();
                end;
            }
            action(Discard)
            {
                Caption = 'Discard Draft';

                trigger OnAction()
                begin
                    if not Confirm('Discard this draft?', true) then
                        exit;
                    Rec.Delete();
                    CurrPage.Close();
                end;
            }
            action(DownloadAttachments)
            {
                Caption = 'Download Attachments';

                trigger OnAction()
                var
                    Reader: InStream;
                    FileName: Text;
                begin
                    if EmailMessage.Attachments_First() then
                        repeat
                            EmailMessage.Attachments_GetContent(Reader);
                            FileName := EmailMessage.Attachments_GetName();
                            DownloadFromStream(Reader, '', '', '', FileName);
                        until EmailMessage.Attachments_Next() = 0;
                end;
            }
        }
    }

    trigger OnAfterGetRecord()
    var
        Addresses: List of [Text];
        Address: Text;
    begin
        EmailMessage.Get(Rec."Message Id");
        Body := EmailMessage.GetBody();
        Recipients := '';
        EmailMessage.GetRecipients(Enum::"Email Recipient Type"::"To", Addresses);
        foreach Address in Addresses do
            Recipients := DelChr(Recipients + ';' + Address, '<', ';');
        AttachmentNames := '';
        if EmailMessage.Attachments_First() then
            repeat
                AttachmentNames := DelChr(AttachmentNames + ', ' + EmailMessage.Attachments_GetName(), '<', ', ');
            until EmailMessage.Attachments_Next() = 0;
    end;

    var
        EmailMessage: Codeunit "Email Message";
        Recipients: Text;
        Body: Text;
        AttachmentNames: Text;
}
