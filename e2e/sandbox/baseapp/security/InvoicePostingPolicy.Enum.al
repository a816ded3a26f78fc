namespace System.Security.User;

enum 80 "Invoice Posting Policy"
{
    Extensible = true;

    value(0; Allowed) { }
    value(1; Prohibited) { }
    value(2; Mandatory) { }
}
