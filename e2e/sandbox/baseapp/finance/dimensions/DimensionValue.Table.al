namespace Microsoft.Finance.Dimension;

table 349 "Dimension Value"
{
    fields
    {
        field(1; "Dimension Code"; Code[20])
        {
            NotBlank = true;
            TableRelation = Dimension;
        }
        field(2; Code; Code[20]) { NotBlank = true; }
        field(3; Name; Text[50]) { }
        field(6; Blocked; Boolean) { }
        field(12; "Dimension Value ID"; Integer) { AutoIncrement = true; }
    }

    keys
    {
        key(Key1; "Dimension Code", Code) { Clustered = true; }
    }
}
