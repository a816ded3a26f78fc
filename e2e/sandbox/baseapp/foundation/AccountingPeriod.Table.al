namespace Microsoft.Foundation.Period;

table 50 "Accounting Period"
{
    fields
    {
        field(1; "Starting Date"; Date) { NotBlank = true; }
        field(3; "New Fiscal Year"; Boolean) { }
        field(5; "Date Locked"; Boolean) { Editable = false; }
    }

    keys
    {
        key(Key1; "Starting Date") { Clustered = true; }
    }
}
