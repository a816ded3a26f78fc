namespace Microsoft.CRM.Duplicates;

table 5085 "Contact Duplicate"
{
    fields
    {
        field(1; "Contact No."; Code[20]) { }
        field(2; "Duplicate Contact No."; Code[20]) { }
    }

    keys
    {
        key(Key1; "Contact No.", "Duplicate Contact No.") { Clustered = true; }
    }
}
