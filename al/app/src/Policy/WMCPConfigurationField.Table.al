namespace BCWebMCP;

/// <summary>A field that bc_update_fields may change.</summary>
table 77107 "WMCP Configuration Field"
{
    Caption = 'WebMCP Configuration Field';
    DataClassification = CustomerContent;

    fields
    {
        field(1; "Configuration Code"; Code[20])
        {
            Caption = 'Configuration Code';
            TableRelation = "WMCP Configuration";
        }
        field(2; "Table No."; Integer)
        {
            Caption = 'Table No.';
        }
        field(3; "Field No."; Integer)
        {
            Caption = 'Field No.';
            ToolTip = 'Specifies the number of the field.';
        }
    }

    keys
    {
        key(PK; "Configuration Code", "Table No.", "Field No.")
        {
            Clustered = true;
        }
    }
}
