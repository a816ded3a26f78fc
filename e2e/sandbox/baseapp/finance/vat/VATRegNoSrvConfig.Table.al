namespace Microsoft.Finance.VAT.Registration;

table 248 "VAT Reg. No. Srv Config"
{
    InherentPermissions = R;

    fields
    {
        field(1; "Entry No."; Integer) { }
        field(2; Enabled; Boolean) { }
    }

    keys
    {
        key(Key1; "Entry No.") { Clustered = true; }
    }

    procedure VATRegNoSrvIsEnabled(): Boolean
    begin
        SetRange(Enabled, true);
        exit(not IsEmpty());
    end;
}
