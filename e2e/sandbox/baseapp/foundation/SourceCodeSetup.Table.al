namespace Microsoft.Foundation.AuditCodes;

table 242 "Source Code Setup"
{
    fields
    {
        field(1; "Primary Key"; Code[10]) { }
        field(2; Sales; Code[10]) { }
    }

    keys
    {
        key(Key1; "Primary Key") { Clustered = true; }
    }
}
