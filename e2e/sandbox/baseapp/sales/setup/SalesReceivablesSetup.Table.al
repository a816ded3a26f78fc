namespace Microsoft.Sales.Setup;

using Microsoft.Foundation.NoSeries;
using Microsoft.Pricing.Calculation;

table 311 "Sales & Receivables Setup"
{
    fields
    {
        field(1; "Primary Key"; Code[10]) { }
        field(2; "Discount Posting"; Option)
        {
            OptionMembers = "No Discounts", "Invoice Discounts", "Line Discounts", "All Discounts";
        }
        field(4; "Credit Warnings"; Option)
        {
            OptionMembers = "Both Warnings", "Credit Limit", "Overdue Balance", "No Warning";
        }
        field(5; "Stockout Warning"; Boolean) { InitValue = true; }
        field(6; "Shipment on Invoice"; Boolean) { }
        field(8; "Ext. Doc. No. Mandatory"; Boolean) { }
        field(9; "Customer Nos."; Code[20]) { TableRelation = "No. Series"; }
        field(10; "Quote Nos."; Code[20]) { TableRelation = "No. Series"; }
        field(11; "Order Nos."; Code[20]) { TableRelation = "No. Series"; }
        field(12; "Invoice Nos."; Code[20]) { TableRelation = "No. Series"; }
        field(13; "Posted Invoice Nos."; Code[20]) { TableRelation = "No. Series"; }
        field(14; "Credit Memo Nos."; Code[20]) { TableRelation = "No. Series"; }
        field(15; "Posted Credit Memo Nos."; Code[20]) { TableRelation = "No. Series"; }
        field(16; "Posted Shipment Nos."; Code[20]) { TableRelation = "No. Series"; }
        field(23; "Blanket Order Nos."; Code[20]) { TableRelation = "No. Series"; }
        field(24; "Calc. Inv. Discount"; Boolean) { }
        field(32; "Check Prepmt. when Posting"; Boolean) { }
        field(38; "Post with Job Queue"; Boolean) { }
        field(50; "Default Item Quantity"; Boolean) { }
        field(52; "Archive Quotes"; Option) { OptionMembers = Never, Question, Always; }
        field(200; "Quote Validity Calculation"; DateFormula) { }
        field(5800; "Posted Return Receipt Nos."; Code[20]) { TableRelation = "No. Series"; }
        field(6600; "Return Order Nos."; Code[20]) { TableRelation = "No. Series"; }
        field(6601; "Return Receipt on Credit Memo"; Boolean) { }
        field(7000; "Price Calculation Method"; Enum "Price Calculation Method") { InitValue = "Lowest Price"; }
        field(10500; "Posting Date Check on Posting"; Boolean) { }
    }

    keys
    {
        key(Key1; "Primary Key") { Clustered = true; }
    }
}
