namespace BCWebMCP;

/// <summary>Always empty: a row is inserted only to open a transaction that is then rolled back.</summary>
table 77100 "WMCP Marker"
{
    Access = Internal;
    Caption = 'WebMCP Marker';
    DataClassification = SystemMetadata;
    InherentEntitlements = RIX;
    InherentPermissions = RIX;
    ReplicateData = false;

    fields
    {
        field(1; Id; Guid)
        {
            Caption = 'Id';
        }
    }

    keys
    {
        key(PK; Id)
        {
            Clustered = true;
        }
    }
}
