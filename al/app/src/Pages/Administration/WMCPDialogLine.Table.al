namespace BCWebMCP;

table 77113 "WMCP Dialog Line"
{
    Access = Internal;
    Caption = 'WebMCP Dialog Line';
    DataClassification = CustomerContent;
    InherentEntitlements = RIMDX;
    InherentPermissions = RIMDX;
    TableType = Temporary;

    fields
    {
        field(1; "Line No."; Integer)
        {
            Caption = 'Line No.';
        }
        field(2; "Line Text"; Text[2048])
        {
            Caption = 'Text';
            ToolTip = 'Specifies one line of what the user was asked to approve, with secrets left out.';
        }
    }

    keys
    {
        key(PK; "Line No.")
        {
            Clustered = true;
        }
    }
}
