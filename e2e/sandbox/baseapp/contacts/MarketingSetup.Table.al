namespace Microsoft.CRM.Setup;

table 5079 "Marketing Setup"
{
    fields
    {
        field(1; "Primary Key"; Code[10]) { }
        field(2; "Contact Nos."; Code[20]) { }
        field(7; "Bus. Rel. Code for Customers"; Code[10]) { }
        field(8; "Bus. Rel. Code for Vendors"; Code[10]) { }
        field(37; "Autosearch for Duplicates"; Boolean) { }
        field(39; "Maintain Dupl. Search Strings"; Boolean) { }
    }

    keys
    {
        key(Key1; "Primary Key") { Clustered = true; }
    }
}
