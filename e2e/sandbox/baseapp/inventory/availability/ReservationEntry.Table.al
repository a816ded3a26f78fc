namespace Microsoft.Inventory.Tracking;

table 337 "Reservation Entry"
{
    fields
    {
        field(1; "Entry No."; Integer) { AutoIncrement = true; }
        field(2; "Item No."; Code[20]) { }
        field(3; "Location Code"; Code[10]) { }
        field(4; "Quantity (Base)"; Decimal) { DecimalPlaces = 0 : 5; }
        field(5; "Reservation Status"; Enum "Reservation Status") { }
        field(10; "Source Type"; Integer) { }
        field(11; "Source Subtype"; Option) { OptionMembers = "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10"; }
        field(12; "Source ID"; Code[20]) { }
        field(13; "Source Batch Name"; Code[10]) { }
        field(14; "Source Prod. Order Line"; Integer) { }
        field(15; "Source Ref. No."; Integer) { }
        field(22; "Expected Receipt Date"; Date) { }
        field(23; "Shipment Date"; Date) { }
        field(24; "Serial No."; Code[50]) { }
        field(28; Positive; Boolean) { }
        field(29; "Qty. per Unit of Measure"; Decimal)
        {
            InitValue = 1;
            DecimalPlaces = 0 : 5;
        }
        field(30; Quantity; Decimal) { DecimalPlaces = 0 : 5; }
        field(5400; "Lot No."; Code[50]) { }
        field(5401; "Variant Code"; Code[10]) { }
        field(6515; "Package No."; Code[50]) { }
    }

    keys
    {
        key(Key1; "Entry No.", Positive) { Clustered = true; }
        key(Key2; "Source ID", "Source Ref. No.", "Source Type", "Source Subtype", "Source Batch Name", "Source Prod. Order Line", "Reservation Status", "Shipment Date", "Expected Receipt Date")
        {
            IncludedFields = "Quantity (Base)", "Serial No.", "Lot No.", "Package No.", "Item No.", Quantity;
        }
        key(Key3; "Item No.", "Variant Code", "Location Code") { }
    }

    internal procedure SelectSource(TableId: Integer; DocumentType: Integer; DocumentNo: Code[20]; LineNo: Integer)
    begin
        SetCurrentKey("Source ID", "Source Ref. No.");
        SetRange("Source ID", DocumentNo);
        SetRange("Source Ref. No.", LineNo);
        SetRange("Source Type", TableId);
        SetRange("Source Subtype", DocumentType);
    end;
}
