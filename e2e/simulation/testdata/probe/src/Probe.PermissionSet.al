namespace Probe;

permissionset 50100 Probe
{
    Assignable = true;
    Permissions = tabledata "Probe Note" = RIMD;
}
