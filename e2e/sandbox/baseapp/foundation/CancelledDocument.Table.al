namespace Microsoft.Utilities;

using Microsoft.Purchases.History;
using Microsoft.Sales.History;

table 1900 "Cancelled Document"
{
    fields
    {
        field(1; "Source ID"; Integer) { }
        field(2; "Cancelled Doc. No."; Code[20])
        {
            TableRelation = if ("Source ID" = const(112)) "Sales Invoice Header"."No."
                else if ("Source ID" = const(122)) "Purch. Inv. Header"."No."
                else if ("Source ID" = const(114)) "Sales Cr.Memo Header"."No."
                else if ("Source ID" = const(124)) "Purch. Cr. Memo Hdr."."No.";
        }
        field(3; "Cancelled By Doc. No."; Code[20]) { }
    }

    keys
    {
        key(Key1; "Source ID", "Cancelled Doc. No.") { Clustered = true; }
    }
}
