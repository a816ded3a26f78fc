namespace System.Utilities;

table 99000 "Blob Holder"
{
    Access = Internal;
    TableType = Temporary;

    fields
    {
        field(1; "Entry No."; Integer) { }
        field(2; Content; Blob) { }
    }

    keys
    {
        key(Key1; "Entry No.") { Clustered = true; }
    }
}
