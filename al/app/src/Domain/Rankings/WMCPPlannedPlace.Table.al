namespace BCWebMCP;

/// <summary>The outlook of one item and variant at one location, in base units.</summary>
table 77121 "WMCP Planned Place"
{
    Access = Internal;
    Caption = 'WebMCP Planned Place';
    DataClassification = CustomerContent;
    InherentEntitlements = RIMDX;
    InherentPermissions = RIMDX;
    TableType = Temporary;

    fields
    {
        field(1; "Item No."; Code[20])
        {
            Caption = 'Item No.';
        }
        field(2; "Location Code"; Code[10])
        {
            Caption = 'Location Code';
        }
        field(3; "Variant Code"; Code[10])
        {
            Caption = 'Variant Code';
        }
        field(4; Horizon; Date)
        {
            Caption = 'Horizon';
        }
        field(5; Inventory; Decimal)
        {
            AutoFormatType = 0;
            Caption = 'Inventory';
        }
        field(6; "Projected Balance"; Decimal)
        {
            AutoFormatType = 0;
            Caption = 'Projected Balance';
        }
        field(7; "Planned Receipts"; Decimal)
        {
            AutoFormatType = 0;
            Caption = 'Planned Receipts';
        }
        field(8; "Later Receipts"; Decimal)
        {
            AutoFormatType = 0;
            Caption = 'Later Receipts';
        }
    }

    keys
    {
        key(PK; "Item No.", "Location Code", "Variant Code")
        {
            Clustered = true;
        }
    }
}
