namespace Microsoft.Finance.ReceivablesPayables;

using Microsoft.Inventory.Item;
using Microsoft.Utilities;
using System.Environment.Configuration;

/// Of the accounts that Business Central misses with a notification, the stand-in checks only the first.
codeunit 48 PostingSetupManagement
{
    procedure CheckInvtPostingSetupInventoryAccount(LocationCode: Code[10]; PostingGroup: Code[20])
    var
        InventoryPostingSetup: Record "Inventory Posting Setup";
        MyNotifications: Record "My Notifications";
        Notifier: Codeunit Notifier;
        IsHandled: Boolean;
    begin
        OnBeforeCheckInvtPostingSetupInventoryAccount(LocationCode, PostingGroup, IsHandled);
        if IsHandled then
            exit;
        if MyNotifications.Get(UserId(), GetPostingSetupNotificationID()) then
            if MyNotifications.Enabled and not InventoryPostingSetup.Get(LocationCode, PostingGroup) then
                Notifier.Send('The location has no inventory account.');
    end;

    procedure GetPostingSetupNotificationID(): Guid
    begin
        exit('5d1c0a57-3a53-4f0b-8d0e-6f1b7c9e2a48');
    end;

    [IntegrationEvent(false, false)]
    local procedure OnBeforeCheckInvtPostingSetupInventoryAccount(var LocationCode: Code[10]; var PostingGroup: Code[20]; var IsHandled: Boolean)
    begin
    end;

    [IntegrationEvent(false, false)]
    local procedure OnBeforeCheckCustPostingGroupReceivablesAccount(var PostingGroup: Code[20]; var IsHandled: Boolean)
    begin
    end;

    [IntegrationEvent(false, false)]
    local procedure OnBeforeCheckGenPostingSetupSalesAccount(var GenBusGroupCode: Code[20]; var GenProdGroupCode: Code[20]; var IsHandled: Boolean)
    begin
    end;

    [IntegrationEvent(false, false)]
    local procedure OnBeforeCheckGenPostingSetupPurchAccount(var GenBusGroupCode: Code[20]; var GenProdGroupCode: Code[20]; var IsHandled: Boolean)
    begin
    end;

    [IntegrationEvent(false, false)]
    local procedure OnBeforeCheckGenPostingSetupCOGSAccount(var GenBusGroupCode: Code[20]; var GenProdGroupCode: Code[20]; var IsHandled: Boolean)
    begin
    end;

    [IntegrationEvent(false, false)]
    local procedure OnBeforeCheckVATPostingSetupSalesAccount(VATBusGroupCode: Code[20]; VATProdGroupCode: Code[20]; var IsHandled: Boolean)
    begin
    end;

    [IntegrationEvent(false, false)]
    local procedure OnBeforeCheckVATPostingSetupPurchAccount(var VATBusGroupCode: Code[20]; var VATProdGroupCode: Code[20]; var IsHandled: Boolean)
    begin
    end;
}
