namespace Microsoft.Foundation.Navigate;

using System.Reflection;

table 265 "Document Entry"
{
    TableType = Temporary;

    fields
    {
        field(1; "Table ID"; Integer)
        {
            TableRelation = AllObjWithCaption."Object ID" where("Object Type" = const(Table));
        }
        field(2; "No. of Records"; Integer) { }
        field(5; "Entry No."; Integer) { }
        field(6; "Table Name"; Text[100]) { }
    }

    keys
    {
        key(Key1; "Entry No.") { Clustered = true; }
    }
}
