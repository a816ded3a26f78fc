namespace BCWebMCP;

using Microsoft.Finance.VAT.Registration;

/// <summary>While bound, holds back the message about a repeated VAT number. "WMCP Duplicates" warns of it in the dialog.</summary>
codeunit 77295 "WMCP Quiet VAT Check"
{
    Access = Internal;
    EventSubscriberInstance = Manual;
    InherentEntitlements = X;
    InherentPermissions = X;

    [EventSubscriber(ObjectType::Table, Database::"VAT Registration No. Format", OnBeforeShowCheckCustMessage, '', false, false)]
    local procedure SkipForCustomer(var IsHandled: Boolean)
    begin
        IsHandled := true;
    end;

    [EventSubscriber(ObjectType::Table, Database::"VAT Registration No. Format", OnBeforeShowCheckVendMessage, '', false, false)]
    local procedure SkipForVendor(var IsHandled: Boolean)
    begin
        IsHandled := true;
    end;
}
