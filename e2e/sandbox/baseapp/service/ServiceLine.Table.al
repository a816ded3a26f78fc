namespace Microsoft.Service.Document;

/// It counts towards credit exposure, but is no demand.
table 5902 "Service Line"
{
    fields
    {
        field(1; "Document Type"; Enum "Service Document Type") { }
        field(3; "Document No."; Code[20]) { }
        field(4; "Line No."; Integer) { }
        field(6; "No."; Code[20]) { }
        field(7; "Location Code"; Code[10]) { }
        field(68; "Bill-to Customer No."; Code[20]) { }
        field(92; "Outstanding Amount (LCY)"; Decimal) { }
        field(5402; "Variant Code"; Code[10]) { }
        field(5416; "Outstanding Qty. (Base)"; Decimal) { DecimalPlaces = 0 : 5; }
    }

    keys
    {
        key(Key1; "Document Type", "Document No.", "Line No.") { Clustered = true; }
    }
}
