namespace BCWebMCP;

/// <summary>A named policy. Its initial values are those of a fresh install: active and read-only.</summary>
table 77105 "WMCP Configuration"
{
    Caption = 'WebMCP Configuration';
    DataClassification = CustomerContent;
    LookupPageId = "WMCP Configuration List";

    fields
    {
        field(1; "Code"; Code[20])
        {
            Caption = 'Code';
            NotBlank = true;
            ToolTip = 'Specifies the name of the configuration.';
        }
        field(2; Description; Text[100])
        {
            Caption = 'Description';
            ToolTip = 'Specifies whom or what the configuration is for.';
        }
        field(3; Active; Boolean)
        {
            Caption = 'Active';
            InitValue = true;
            ToolTip = 'Specifies whether the users of this configuration get any tools at all.';
        }
        field(4; "Allow Edits"; Boolean)
        {
            Caption = 'Allow Edits';
            ToolTip = 'Specifies whether the tools that change data may be used, as far as they are turned on below. The user still approves each change.';
        }
        field(5; "Allow Desktop Clients"; Boolean)
        {
            Caption = 'Allow Desktop Clients';
            InitValue = true;
            ToolTip = 'Specifies whether programs outside the browser may call the tools.';
        }
        field(6; "Amount Ceiling (LCY)"; Decimal)
        {
            AutoFormatType = 0;
            Caption = 'Amount Ceiling (LCY)';
            // Rounded as an amount, a tiny ceiling would look like none.
            DecimalPlaces = 2 : 15;
            MinValue = 0;
            ToolTip = 'Specifies the largest document total, including VAT and in local currency, that an agent may work on. 0 means no ceiling.';
        }
        field(7; "Confine to Open Record"; Boolean)
        {
            Caption = 'Confine to Open Record';
            ToolTip = 'Specifies whether agents may work only with the record or list that the user has open. If not, they can ask about the whole company, and about any record that the user may see.';
        }
    }

    keys
    {
        key(PK; "Code")
        {
            Clustered = true;
        }
    }

    trigger OnDelete()
    var
        ConfigurationUser: Record "WMCP Configuration User";
    begin
        // Its users would otherwise fall back to a policy that nobody chose for them.
        ConfigurationUser.SetRange("Configuration Code", Rec."Code");
        if IsDefault() or (not ConfigurationUser.IsEmpty()) then
            Error(InUseErr, Rec."Code");
        DeleteRules();
    end;

    var
        InUseErr: Label 'You cannot delete %1 while it is the default configuration or has users assigned.', Comment = '%1 = code of the configuration';

    internal procedure IsDefault(): Boolean
    var
        Setup: Record "WMCP Setup";
    begin
        Setup.GetOrDefault();
        exit(Setup."Default Configuration" = Rec."Code");
    end;

    internal procedure DeleteRules()
    var
        ConfigurationTool: Record "WMCP Configuration Tool";
        ConfigurationField: Record "WMCP Configuration Field";
    begin
        ConfigurationTool.SetRange("Configuration Code", Rec."Code");
        ConfigurationTool.DeleteAll(false);
        ConfigurationField.SetRange("Configuration Code", Rec."Code");
        ConfigurationField.DeleteAll(false);
    end;
}
