namespace System.Email;

enum 8908 "Email Relation Type"
{
    value(0; "Primary Source") { }
    value(1; "Related Entity") { }
}
