namespace Microsoft.CRM.Contact;

enum 5050 "Contact Type"
{
    value(0; Company) { }
    value(1; Person) { }
}
