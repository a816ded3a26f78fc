namespace Microsoft.Warehouse.Structure;

table 7354 Bin
{
    fields
    {
        field(1; "Location Code"; Code[10]) { }
        field(2; Code; Code[20]) { }
        field(23; "Maximum Weight"; Decimal) { }
        field(41; Dedicated; Boolean) { }
    }

    keys
    {
        key(Key1; "Location Code", Code) { Clustered = true; }
    }
}
