namespace Lockers;

permissionset 77420 Lockers
{
    Assignable = true;
    Permissions = tabledata Locker = R;
}
