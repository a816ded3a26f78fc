namespace Microsoft.CRM.Team;

table 13 "Salesperson/Purchaser"
{
    fields
    {
        field(1; Code; Code[20]) { NotBlank = true; }
        field(2; Name; Text[50]) { }
    }

    keys
    {
        key(Key1; Code) { Clustered = true; }
    }
}
