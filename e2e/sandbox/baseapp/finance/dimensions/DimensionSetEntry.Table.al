namespace Microsoft.Finance.Dimension;

table 480 "Dimension Set Entry"
{
    fields
    {
        field(1; "Dimension Set ID"; Integer) { }
        field(2; "Dimension Code"; Code[20]) { }
        field(3; "Dimension Value Code"; Code[20]) { }
        field(4; "Dimension Value ID"; Integer) { }
    }

    keys
    {
        key(Key1; "Dimension Set ID", "Dimension Code") { Clustered = true; }
    }
}
