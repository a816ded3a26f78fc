namespace Microsoft.Utilities;

codeunit 99030 Notifier
{
    Access = Internal;

    procedure Send(Content: Text)
    var
        Note: Notification;
    begin
        Note.Message(Content);
        Note.Send();
    end;
}
