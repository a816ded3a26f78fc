namespace System.Environment;

table 2000000006 Company
{
    DataPerCompany = false;

    fields
    {
        field(1; Name; Text[30]) { }
        field(2; "Evaluation Company"; Boolean) { }
        field(3; "Display Name"; Text[250]) { }
        field(8000; Id; Guid) { }
    }

    keys
    {
        key(Key1; Name) { Clustered = true; }
    }
}
