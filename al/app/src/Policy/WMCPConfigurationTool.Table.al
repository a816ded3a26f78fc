namespace BCWebMCP;

/// <summary>One tool's switch in a configuration. With no row, reads are on and everything else that needs a yes is off.</summary>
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
            ToolTip = 'Specifies the name by which agents call the tool.';
        }
        field(3; Enabled; Boolean)
        {
            Caption = 'On';
            ToolTip = 'Specifies whether agents are offered the tool. A tool that changes data also needs Allow Edits.';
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
