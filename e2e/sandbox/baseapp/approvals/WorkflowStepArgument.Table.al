namespace System.Automation;

table 1523 "Workflow Step Argument"
{
    fields
    {
        field(1; ID; Guid) { }
        field(16; Message; Text[250]) { }
    }

    keys
    {
        key(Key1; ID) { Clustered = true; }
    }
}
