namespace Microsoft.Assembly.Document;

enum 901 "Assembly Document Type"
{
    value(0; Quote) { }
    value(1; Order) { }
    value(4; "Blanket Order") { }
}
