#if WMCP_USER_TESTS
namespace BCWebMCP.Test;

using BCWebMCP;
using System.Security.AccessControl;

// Microsoft's test runner lowers a test to this set, so this gives the test "WMCP User" and not "WMCP Admin". It gives that
// to every other holder of the set too, which is why it is compiled only on request.
#pragma warning disable AA0051, AA0052, PTE0017, PTE0018
permissionsetextension 77373 "WMCP Full Access" extends "D365 FULL ACCESS"
{
    IncludedPermissionSets = "WMCP User";
}
#pragma warning restore AA0051, AA0052, PTE0017, PTE0018
#endif
