namespace BCWebMCP;

/// <summary>A tool that the company had under 0.1.0. Only "WMCP Earlier Tools" writes it.</summary>
table 77112 "WMCP Earlier Tool"
{
    Access = Internal;
    Caption = 'WebMCP Earlier Tool';
    DataClassification = SystemMetadata;
    InherentEntitlements = RX;
    InherentPermissions = RX;

    fields
    {
        field(1; Name; Text[40])
        {
            Caption = 'Name';
        }
    }

    keys
    {
        key(PK; Name)
        {
            Clustered = true;
        }
    }
}
