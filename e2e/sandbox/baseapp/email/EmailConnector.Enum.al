namespace System.Email;

enum 8889 "Email Connector" implements "Email Connector"
{
    Extensible = true;
}
