namespace System.Security.User;

using Microsoft.Inventory.Location;

table 91 "User Setup"
{
    fields
    {
        field(1; "User ID"; Code[50]) { NotBlank = true; }
        field(2; "Allow Posting From"; Date) { }
        field(3; "Allow Posting To"; Date) { }
        field(11; "Approver ID"; Code[50]) { }
        field(12; "Sales Amount Approval Limit"; Integer) { }
        field(13; "Purchase Amount Approval Limit"; Integer) { }
        field(14; "Unlimited Sales Approval"; Boolean) { }
        field(15; "Unlimited Purchase Approval"; Boolean) { }
        field(21; "Approval Administrator"; Boolean) { }
        field(80; "Sales Invoice Posting Policy"; Enum "Invoice Posting Policy") { }
        field(90; "Purch. Invoice Posting Policy"; Enum "Invoice Posting Policy") { }
        field(5700; "Sales Resp. Ctr. Filter"; Code[10]) { TableRelation = "Responsibility Center".Code; }
        field(5701; "Purchase Resp. Ctr. Filter"; Code[10]) { TableRelation = "Responsibility Center"; }
    }

    keys
    {
        key(Key1; "User ID") { Clustered = true; }
    }
}
