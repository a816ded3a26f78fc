namespace System.Automation;

table 467 "Workflow Webhook Entry"
{
    fields
    {
        field(1; "Entry No."; Integer) { AutoIncrement = true; }
        field(5; "Initiated By User ID"; Code[50]) { }
        field(7; Response; Option) { OptionMembers = NotExpected,Pending,Cancel,Continue,Reject; }
        field(17; "Record ID"; RecordID) { }
    }

    keys
    {
        key(Key1; "Entry No.") { Clustered = true; }
    }
}
