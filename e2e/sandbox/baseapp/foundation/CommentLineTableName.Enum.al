namespace Microsoft.Foundation.Comment;

enum 97 "Comment Line Table Name"
{
    Extensible = true;

    value(0; "G/L Account") { }
    value(1; Customer) { }
    value(2; Vendor) { }
}
