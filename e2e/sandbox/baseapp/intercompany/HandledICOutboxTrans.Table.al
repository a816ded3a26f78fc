namespace Microsoft.Intercompany.Outbox;

using Microsoft.Intercompany;

table 416 "Handled IC Outbox Trans."
{
    fields
    {
        field(1; "Transaction No."; Integer) { }
        field(2; "IC Partner Code"; Code[20]) { }
        field(4; "IC Source Type"; Enum "IC Transaction Source Type") { }
        field(6; "Document No."; Code[20]) { }
        field(8; "Transaction Source"; Option) { OptionMembers = "Rejected by Current Company", "Created by Current Company"; }
    }

    keys
    {
        key(Key1; "Transaction No.", "IC Partner Code", "Transaction Source") { Clustered = true; }
    }
}
