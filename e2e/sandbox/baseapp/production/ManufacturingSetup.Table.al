namespace Microsoft.Manufacturing.Setup;

table 99000765 "Manufacturing Setup"
{
    fields
    {
        field(1; "Primary Key"; Code[10]) { }
        field(18; "Planning Warning"; Boolean) { }
    }

    keys
    {
        key(Key1; "Primary Key") { Clustered = true; }
    }
}
