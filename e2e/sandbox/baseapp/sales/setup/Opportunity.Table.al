namespace Microsoft.CRM.Opportunity;

table 5092 Opportunity
{
    fields
    {
        field(1; "No."; Code[20]) { }
        field(2; Description; Text[100]) { }
        field(8; "Sales Document No."; Code[20]) { }
        field(10; Status; Enum "Opportunity Status") { Editable = false; }
        field(12; Closed; Boolean) { Editable = false; }
        field(29; "Sales Document Type"; Enum "Opportunity Document Type") { }
    }

    keys
    {
        key(Key1; "No.") { Clustered = true; }
        key(Key7; "Sales Document Type", "Sales Document No.") { }
    }
}
