namespace System.Email;

using System.Environment;

codeunit 8904 "Email Message"
{
    var
        Stored: Record "Email Message";
        Attachment: Record "Email Message Attachment";
        TenantMedia: Record "Tenant Media";

    /// It is stored at once, but is in no outbox yet.
    procedure Create(ToRecipients: List of [Text]; Subject: Text; Body: Text; HtmlFormatted: Boolean)
    var
        Recipient: Record "Email Recipient";
        Address: Text;
    begin
        Clear(Stored);
        Stored.Id := CreateGuid();
        Stored.Subject := CopyStr(Subject, 1, MaxStrLen(Stored.Subject));
        Stored."HTML Formatted Body" := HtmlFormatted;
        Stored.Insert();
        SetBody(Body);
        foreach Address in ToRecipients do begin
            Recipient."Email Message Id" := Stored.Id;
            Recipient."Email Address" := CopyStr(Address, 1, MaxStrLen(Recipient."Email Address"));
            Recipient.Insert();
        end;
    end;

    procedure Get(MessageId: Guid): Boolean
    begin
        exit(Stored.Get(MessageId));
    end;

    procedure GetId(): Guid
    begin
        exit(Stored.Id);
    end;

    procedure GetSubject(): Text[2048]
    begin
        exit(Stored.Subject);
    end;

    procedure GetBody() Content: Text
    var
        Reader: InStream;
    begin
        Stored.CalcFields(Body);
        Stored.Body.CreateInStream(Reader, TextEncoding::UTF8);
        Reader.Read(Content);
    end;

    procedure SetBody(Body: Text)
    var
        Writer: OutStream;
    begin
        Clear(Stored.Body);
        Stored.Body.CreateOutStream(Writer, TextEncoding::UTF8);
        Writer.WriteText(Body);
        Stored.Modify();
    end;

    procedure IsBodyHTMLFormatted(): Boolean
    begin
        exit(Stored."HTML Formatted Body");
    end;

    procedure GetRecipients(RecipientType: Enum "Email Recipient Type"; var Recipients: List of [Text])
    var
        Recipient: Record "Email Recipient";
    begin
        Clear(Recipients);
        Recipient.SetRange("Email Message Id", Stored.Id);
        Recipient.SetRange("Email Recipient Type", RecipientType);
        if Recipient.FindSet() then
            repeat
                Recipients.Add(Recipient."Email Address");
            until Recipient.Next() = 0;
    end;

    procedure AddAttachment(AttachmentName: Text[250]; ContentType: Text[250]; AttachmentInStream: InStream)
    var
        Added: Record "Email Message Attachment";
    begin
        Added."Email Message Id" := Stored.Id;
        Added."Attachment Name" := AttachmentName;
        Added."Content Type" := ContentType;
        Added.Data.ImportStream(AttachmentInStream, AttachmentName);
        Added.Insert();
    end;

    procedure Attachments_First(): Boolean
    begin
        Attachment.SetRange("Email Message Id", Stored.Id);
        exit(Attachment.FindSet());
    end;

    procedure Attachments_Next(): Integer
    begin
        exit(Attachment.Next());
    end;

    procedure Attachments_GetName(): Text[250]
    begin
        exit(Attachment."Attachment Name");
    end;

    procedure Attachments_GetContent(var AttachmentInStream: InStream)
    begin
        TenantMedia.Get(Attachment.Data.MediaId());
        TenantMedia.CalcFields(Content);
        TenantMedia.Content.CreateInStream(AttachmentInStream);
    end;
}
