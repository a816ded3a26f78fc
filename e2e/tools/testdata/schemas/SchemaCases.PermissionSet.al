namespace Schemas;

permissionset 77450 "Schema Cases"
{
    Assignable = true;
    Permissions = tabledata "Schema Case" = RIMD;
}
