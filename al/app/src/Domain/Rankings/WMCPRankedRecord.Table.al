namespace BCWebMCP;

/// <summary>A record's place in a list. The number breaks ties, so that every place is a position to resume after.</summary>
table 77120 "WMCP Ranked Record"
{
    Access = Internal;
    Caption = 'WebMCP Ranked Record';
    DataClassification = CustomerContent;
    InherentEntitlements = RIMDX;
    InherentPermissions = RIMDX;
    TableType = Temporary;

    fields
    {
        field(1; "Negated Figure"; Decimal)
        {
            AutoFormatType = 0;
            Caption = 'Negated Figure';
        }
        field(2; "No."; Code[20])
        {
            Caption = 'No.';
        }
    }

    keys
    {
        key(PK; "Negated Figure", "No.")
        {
            Clustered = true;
        }
    }
}
