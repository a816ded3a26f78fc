namespace System.Environment;

table 2000000184 "Tenant Media"
{
    DataPerCompany = false;
    InherentPermissions = RI;

    fields
    {
        field(1; ID; Guid) { }
        field(3; Content; Blob) { }
    }

    keys
    {
        key(Key1; ID) { Clustered = true; }
    }
}
