namespace BCWebMCP;

/// <summary>The FactBox's source, which never has a row. Its filter is how a list's SubPageLink says that the list is empty.</summary>
table 77110 "WMCP Host Link"
{
    Caption = 'WebMCP Host Link';
    DataClassification = SystemMetadata;
    InherentEntitlements = RIMDX;
    InherentPermissions = RIMDX;
    TableType = Temporary;

    fields
    {
        field(1; "No."; Code[20])
        {
            Caption = 'No.';
        }
        field(2; "Entry No."; Integer)
        {
            Caption = 'Entry No.';
        }
    }

    keys
    {
        key(PK; "No.")
        {
            Clustered = true;
        }
    }
}
