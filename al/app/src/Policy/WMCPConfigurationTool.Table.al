namespace BCWebMCP;

/// <summary>The switch of a tool, or of an action as tool.action. "WMCP Switches" says what applies with no row.</summary>
table 77106 "WMCP Configuration Tool"
{
    Caption = 'WebMCP Configuration Tool';
    DataClassification = CustomerContent;

    fields
    {
        field(1; "Configuration Code"; Code[20])
        {
            Caption = 'Configuration Code';
            TableRelation = "WMCP Configuration";
        }
        field(2; "Tool Name"; Text[40])
        {
            Caption = 'Tool';
        }
        field(3; Enabled; Boolean)
        {
            Caption = 'On';
        }
    }

    keys
    {
        key(PK; "Configuration Code", "Tool Name")
        {
            Clustered = true;
        }
    }
}
