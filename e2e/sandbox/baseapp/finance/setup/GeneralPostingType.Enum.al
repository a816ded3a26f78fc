namespace Microsoft.Foundation.Enums;

enum 57 "General Posting Type"
{
    Extensible = true;
    AssignmentCompatibility = true;

    value(0; " ") { }
    value(1; Purchase) { }
    value(2; Sale) { }
    value(3; Settlement) { }
}
