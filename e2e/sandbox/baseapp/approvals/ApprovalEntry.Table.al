namespace System.Automation;

using System.Security.User;

table 454 "Approval Entry"
{
    fields
    {
        field(1; "Table ID"; Integer) { }
        field(2; "Document Type"; Enum "Approval Document Type") { }
        field(3; "Document No."; Code[20]) { }
        field(4; "Sequence No."; Integer) { }
        field(6; "Sender ID"; Code[50]) { }
        field(8; "Approver ID"; Code[50]) { }
        field(9; Status; Enum "Approval Status") { }
        field(10; "Date-Time Sent for Approval"; DateTime) { }
        field(14; "Due Date"; Date) { }
        field(15; Amount; Decimal) { }
        field(16; "Amount (LCY)"; Decimal) { }
        field(17; "Currency Code"; Code[10]) { }
        field(22; "Record ID to Approve"; RecordID) { }
        field(29; "Entry No."; Integer) { AutoIncrement = true; }
        field(30; "Workflow Step Instance ID"; Guid) { }
    }

    keys
    {
        key(Key1; "Entry No.") { Clustered = true; }
        key(Key4; "Approver ID", Status, "Due Date", "Date-Time Sent for Approval") { }
        key(Key7; "Table ID", "Record ID to Approve", Status, "Workflow Step Instance ID", "Sequence No.") { IncludedFields = "Approver ID"; }
    }

    /// Leaves its two filters in group -1. For an approval administrator it does nothing.
    procedure MarkAllWhereUserisApproverOrSender()
    var
        Me: Record "User Setup";
    begin
        if Me.Get(UserId()) then
            if Me."Approval Administrator" then
                exit;
        FilterGroup(-1);
        SetRange("Sender ID", UserId());
        SetRange("Approver ID", UserId());
        FilterGroup(0);
        if FindSet() then
            repeat
                Mark(true);
            until Next() = 0;
        MarkedOnly(true);
    end;
}
