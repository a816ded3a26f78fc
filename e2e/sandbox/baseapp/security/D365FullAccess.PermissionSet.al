namespace System.Security.AccessControl;

/// Here to be extended. The test runner adds the base application's own tables.
permissionset 6948 "D365 FULL ACCESS"
{
    Assignable = true;
}
