namespace Microsoft.Finance.VAT.Registration;

using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;

table 381 "VAT Registration No. Format"
{
    InherentPermissions = R;

    fields
    {
        field(1; "Country/Region Code"; Code[10]) { }
        field(2; "Line No."; Integer) { }
        field(3; Format; Text[20]) { }
    }

    keys
    {
        key(Key1; "Country/Region Code", "Line No.") { Clustered = true; }
    }

    /// Of a country's first format, only the length is checked. A repeated number shows a message.
    procedure Test(VATRegNo: Text[20]; CountryCode: Code[10]; Number: Code[20]; TableID: Option): Boolean
    var
        Customer: Record Customer;
        Vendor: Record Vendor;
        IsHandled: Boolean;
    begin
        if VATRegNo = '' then
            exit(false);
        SetRange("Country/Region Code", CountryCode);
        if FindFirst() then
            if StrLen(VATRegNo) <> StrLen(Rec.Format) then
                Error('The VAT registration number must look like %1.', Rec.Format);
        if TableID = Database::Customer then begin
            Customer.SetRange("VAT Registration No.", VATRegNo);
            Customer.SetFilter("No.", '<>%1', Number);
            IsHandled := Customer.IsEmpty();
            OnBeforeShowCheckCustMessage('', IsHandled);
        end else begin
            Vendor.SetRange("VAT Registration No.", VATRegNo);
            Vendor.SetFilter("No.", '<>%1', Number);
            IsHandled := Vendor.IsEmpty();
            OnBeforeShowCheckVendMessage('', IsHandled);
        end;
        if not IsHandled then
            Message('This VAT registration number is in use already.');
        exit(true);
    end;

    [IntegrationEvent(false, false)]
    local procedure OnBeforeShowCheckCustMessage(TextString: Text; var IsHandled: Boolean)
    begin
    end;

    [IntegrationEvent(false, false)]
    local procedure OnBeforeShowCheckVendMessage(TextString: Text; var IsHandled: Boolean)
    begin
    end;
}
