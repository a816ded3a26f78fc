namespace Microsoft.Finance.Dimension;

using System.Reflection;

table 352 "Default Dimension"
{
    fields
    {
        field(1; "Table ID"; Integer)
        {
            NotBlank = true;
            TableRelation = AllObjWithCaption."Object ID" where("Object Type" = const(Table));
        }
        field(2; "No."; Code[20]) { }
        field(3; "Dimension Code"; Code[20])
        {
            NotBlank = true;
            TableRelation = Dimension;
        }
        field(4; "Dimension Value Code"; Code[20])
        {
            TableRelation = "Dimension Value".Code where("Dimension Code" = field("Dimension Code"), Blocked = const(false));
        }
    }

    keys
    {
        key(Key1; "Table ID", "No.", "Dimension Code") { Clustered = true; }
    }
}
