namespace Microsoft.Purchases.Setup;

using Microsoft.Foundation.NoSeries;
using Microsoft.Pricing.Calculation;

table 312 "Purchases & Payables Setup"
{
    fields
    {
        field(1; "Primary Key"; Code[10]) { }
        field(2; "Discount Posting"; Option)
        {
            OptionMembers = "No Discounts", "Invoice Discounts", "Line Discounts", "All Discounts";
        }
        field(6; "Receipt on Invoice"; Boolean) { }
        field(8; "Ext. Doc. No. Mandatory"; Boolean) { InitValue = true; }
        field(9; "Vendor Nos."; Code[20]) { TableRelation = "No. Series"; }
        field(10; "Quote Nos."; Code[20]) { TableRelation = "No. Series"; }
        field(11; "Order Nos."; Code[20]) { TableRelation = "No. Series"; }
        field(12; "Invoice Nos."; Code[20]) { TableRelation = "No. Series"; }
        field(13; "Posted Invoice Nos."; Code[20]) { TableRelation = "No. Series"; }
        field(14; "Credit Memo Nos."; Code[20]) { TableRelation = "No. Series"; }
        field(15; "Posted Credit Memo Nos."; Code[20]) { TableRelation = "No. Series"; }
        field(16; "Posted Receipt Nos."; Code[20]) { TableRelation = "No. Series"; }
        field(19; "Blanket Order Nos."; Code[20]) { TableRelation = "No. Series"; }
        field(20; "Calc. Inv. Discount"; Boolean) { }
        field(29; "Check Prepmt. when Posting"; Boolean) { }
        field(38; "Post with Job Queue"; Boolean) { }
        field(52; "Archive Quotes"; Option) { OptionMembers = Never, Question, Always; }
        field(5800; "Posted Return Shpt. Nos."; Code[20]) { TableRelation = "No. Series"; }
        field(6600; "Return Order Nos."; Code[20]) { TableRelation = "No. Series"; }
        field(6601; "Return Shipment on Credit Memo"; Boolean) { }
        field(7000; "Price Calculation Method"; Enum "Price Calculation Method") { InitValue = "Lowest Price"; }
        field(7004; "Link Doc. Date To Posting Date"; Boolean) { }
        field(10500; "Posting Date Check on Posting"; Boolean) { }
    }

    keys
    {
        key(Key1; "Primary Key") { Clustered = true; }
    }
}
