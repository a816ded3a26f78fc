namespace Microsoft.Finance.VAT.Registration;

table 213 "Alt. Cust. VAT Reg."
{
    fields
    {
        field(1; ID; Integer) { }
        field(2; "Customer No."; Code[20]) { }
        field(3; "VAT Country/Region Code"; Code[10]) { }
    }

    keys
    {
        key(Key1; ID) { Clustered = true; }
    }

    internal procedure AskIfRegistered(CustomerNo: Code[20]; CountryCode: Code[10])
    begin
        SetRange("Customer No.", CustomerNo);
        SetRange("VAT Country/Region Code", CountryCode);
        if not IsEmpty() then
            if not Confirm('The customer has an alternative VAT registration there. Continue?') then
                Error('');
    end;
}
