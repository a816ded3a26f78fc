namespace Microsoft.CRM.BusinessRelation;

enum 5057 "Contact Business Relation Link To Table"
{
    value(0; " ") { }
    value(1; Customer) { }
    value(2; Vendor) { }
    value(3; "Bank Account") { }
    value(4; Employee) { }
}
