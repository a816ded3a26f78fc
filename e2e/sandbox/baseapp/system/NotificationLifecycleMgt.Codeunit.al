namespace System.Environment.Configuration;

/// Sends a notification about a record.
codeunit 1511 "Notification Lifecycle Mgt."
{
    SingleInstance = true;

    procedure SendNotification(NotificationToSend: Notification; RecId: RecordID)
    begin
        NotificationToSend.Id := CreateGuid();
        NotificationToSend.Send();
        OnAfterNotificationSent(NotificationToSend, RecId.TableNo());
    end;

    [IntegrationEvent(false, false)]
    local procedure OnAfterNotificationSent(CurrentNotification: Notification; TableNo: Integer)
    begin
    end;
}
