namespace Microsoft.Purchases.Document;

table 5805 "Item Charge Assignment (Purch)"
{
    fields
    {
        field(1; "Document Type"; Enum "Purchase Document Type") { }
        field(2; "Document No."; Code[20]) { }
        field(3; "Document Line No."; Integer) { }
        field(4; "Line No."; Integer) { }
        field(9; "Qty. Assigned"; Decimal) { }
    }

    keys
    {
        key(Key1; "Document Type", "Document No.", "Document Line No.", "Line No.") { Clustered = true; }
    }
}
