namespace Schemas;

table 77450 "Schema Case"
{
    DataClassification = SystemMetadata;
    InherentEntitlements = RIMDX;
    InherentPermissions = RIMDX;

    fields
    {
        field(1; Name; Text[40]) { }
        field(2; Property; Text[2048]) { }
    }

    keys
    {
        key(PK; Name)
        {
            Clustered = true;
        }
    }
}
