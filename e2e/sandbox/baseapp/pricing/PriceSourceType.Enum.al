namespace Microsoft.Pricing.Source;

enum 7003 "Price Source Type"
{
    Extensible = true;

    value(0; All) { }
    value(10; "All Customers") { }
    value(11; Customer) { }
    value(12; "Customer Price Group") { }
    value(13; "Customer Disc. Group") { }
    value(20; "All Vendors") { }
    value(21; Vendor) { }
    value(30; "All Jobs") { }
    value(31; Job) { }
    value(32; "Job Task") { }
    value(50; Campaign) { }
    value(51; Contact) { }
}
