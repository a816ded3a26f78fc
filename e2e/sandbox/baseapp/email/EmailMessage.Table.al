namespace System.Email;

table 8900 "Email Message"
{
    Access = Internal;
    InherentPermissions = RIMD;

    fields
    {
        field(1; Id; Guid) { }
        field(2; Subject; Text[2048]) { Access = Internal; }
        field(3; Body; Blob) { Access = Internal; }
        field(5; "HTML Formatted Body"; Boolean) { Access = Internal; }
    }

    keys
    {
        key(Key1; Id) { Clustered = true; }
    }
}
