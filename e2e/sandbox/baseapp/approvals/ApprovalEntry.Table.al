namespace System.Automation;

using System.Security.AccessControl;

table 454 "Approval Entry"
{
    fields
    {
        field(1; "Table ID"; Integer) { }
        field(2; "Document Type"; Enum "Approval Document Type") { }
        field(3; "Document No."; Code[20]) { }
        field(9; Status; Enum "Approval Status") { }
        field(14; "Due Date"; Date) { }
        field(22; "Record ID to Approve"; RecordID) { }
        field(29; "Entry No."; Integer) { AutoIncrement = true; }
    }

    keys
    {
        key(Key1; "Entry No.") { Clustered = true; }
    }
}
