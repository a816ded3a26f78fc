namespace BCWebMCP;

using System.Security.AccessControl;

/// <summary>A user who has a configuration other than the default one.</summary>
table 77108 "WMCP Configuration User"
{
    Caption = 'WebMCP Configuration User';
    DataClassification = CustomerContent;

    fields
    {
        field(1; "User Security ID"; Guid)
        {
            Caption = 'User Security ID';
            DataClassification = EndUserPseudonymousIdentifiers;
            TableRelation = User."User Security ID";
        }
        field(2; "Configuration Code"; Code[20])
        {
            Caption = 'Configuration';
            NotBlank = true;
            TableRelation = "WMCP Configuration";
            ToolTip = 'Specifies the configuration that applies to the user.';
        }
    }

    keys
    {
        key(PK; "User Security ID")
        {
            Clustered = true;
        }
    }
}
