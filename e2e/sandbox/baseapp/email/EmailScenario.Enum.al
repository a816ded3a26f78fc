namespace System.Email;

enum 8890 "Email Scenario"
{
    Extensible = true;

    value(0; Default) { }
    value(102; "Sales Invoice") { }
    value(185; "Customer Statement") { }
}
