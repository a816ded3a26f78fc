namespace System.Automation;

table 1501 Workflow
{
    fields
    {
        field(1; Code; Code[20]) { NotBlank = true; }
        field(2; Description; Text[100]) { }
        field(3; Enabled; Boolean) { }
        field(4; Template; Boolean) { InitValue = false; }
        field(5; Category; Code[20]) { }
    }

    keys
    {
        key(Key1; Code) { Clustered = true; }
    }
}
