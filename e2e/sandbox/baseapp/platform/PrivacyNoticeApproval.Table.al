namespace System.Privacy;

table 2000000238 "Privacy Notice Approval"
{
    DataPerCompany = false;

    fields
    {
        field(1; ID; Code[50]) { }
        field(2; "User SID"; Guid) { }
        field(3; "Approver User SID"; Guid) { }
        field(4; Approved; Boolean) { }
    }

    keys
    {
        key(Key1; Id, "User SID") { Clustered = true; }
    }
}
