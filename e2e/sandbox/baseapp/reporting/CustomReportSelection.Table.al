namespace Microsoft.Foundation.Reporting;

table 9657 "Custom Report Selection"
{
    fields
    {
        field(1; "Source Type"; Integer) { }
        field(2; "Source No."; Code[20]) { }
        field(3; Usage; Enum "Report Selection Usage") { }
        field(4; Sequence; Integer) { AutoIncrement = true; }
        field(5; "Report ID"; Integer) { }
        field(9; "Send To Email"; Text[200]) { }
        field(19; "Use for Email Attachment"; Boolean) { InitValue = true; }
    }

    keys
    {
        key(Key1; "Source Type", "Source No.", Usage, Sequence) { Clustered = true; }
    }

    procedure GetSendToEmail(Update: Boolean): Text[250]
    begin
        exit("Send To Email");
    end;
}
