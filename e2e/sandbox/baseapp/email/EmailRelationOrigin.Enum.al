namespace System.Email;

enum 8909 "Email Relation Origin"
{
    value(0; "Compose Context") { }
}
