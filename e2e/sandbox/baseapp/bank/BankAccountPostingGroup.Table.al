namespace Microsoft.Bank.BankAccount;

table 277 "Bank Account Posting Group"
{
    fields
    {
        field(1; "Code"; Code[20]) { NotBlank = true; }
        field(3; "G/L Account No."; Code[20]) { }
    }

    keys
    {
        key(Key1; "Code") { Clustered = true; }
    }
}
