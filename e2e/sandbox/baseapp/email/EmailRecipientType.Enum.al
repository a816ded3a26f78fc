namespace System.Email;

enum 8901 "Email Recipient Type"
{
    value(0; "To") { }
    value(1; Cc) { }
    value(3; Bcc) { }
}
