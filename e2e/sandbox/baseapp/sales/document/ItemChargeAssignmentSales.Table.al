namespace Microsoft.Sales.Document;

table 5809 "Item Charge Assignment (Sales)"
{
    fields
    {
        field(1; "Document Type"; Enum "Sales Document Type") { }
        field(2; "Document No."; Code[20]) { }
        field(3; "Document Line No."; Integer) { }
        field(4; "Line No."; Integer) { }
        field(8; "Qty. to Assign"; Decimal) { }
        field(9; "Qty. Assigned"; Decimal) { }
        field(12; "Applies-to Doc. Type"; Enum "Sales Applies-to Document Type") { }
        field(13; "Applies-to Doc. No."; Code[20]) { }
        field(14; "Applies-to Doc. Line No."; Integer) { }
    }

    keys
    {
        key(Key1; "Document Type", "Document No.", "Document Line No.", "Line No.") { Clustered = true; }
    }
}
