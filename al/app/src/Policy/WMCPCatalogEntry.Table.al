namespace BCWebMCP;

/// <summary>What the dispatcher and policy need to know about one installed tool, or about an action or record type, which has a switch too.</summary>
table 77101 "WMCP Catalog Entry"
{
    Access = Internal;
    Caption = 'WebMCP Tool';
    DataClassification = SystemMetadata;
    InherentEntitlements = RIMDX;
    InherentPermissions = RIMDX;
    TableType = Temporary;

    fields
    {
        field(1; Name; Text[40])
        {
            Caption = 'Name';
            ToolTip = 'Specifies the name by which agents call the tool.';
        }
        field(2; Title; Text[100])
        {
            Caption = 'Title';
            ToolTip = 'Specifies what the tool is for.';
        }
        field(3; Effect; Enum "WMCP Effect")
        {
            Caption = 'Effect';
            ToolTip = 'Specifies whether the tool reads or changes data.';
        }
        field(4; "Fits Page"; Boolean)
        {
            Caption = 'Fits Page';
        }
        field(5; "Record Optional"; Boolean)
        {
            Caption = 'Record Optional';
        }
        field(6; "Off by Default"; Boolean)
        {
            Caption = 'Off by Default';
        }
        field(7; "Built In"; Boolean)
        {
            Caption = 'Built In';
            ToolTip = 'Specifies whether the tool comes with this extension, and not from another one.';
        }
        // Of a tool: the parameter that chooses among its actions, and their names with commas.
        field(8; "Action Parameter"; Text[40])
        {
            Caption = 'Action Parameter';
        }
        field(9; "Action Names"; Text[1024])
        {
            Caption = 'Action Names';
        }
        field(10; "Action Of"; Text[40])
        {
            Caption = 'Action Of';
        }
        field(11; Irreversible; Boolean)
        {
            Caption = 'Irreversible';
        }
        // Offered on pages that it does not fit as well, unless agents are confined to the open record.
        field(12; "Company Wide"; Boolean)
        {
            Caption = 'Company Wide';
        }
        field(13; "Naming Arguments"; Text[250])
        {
            Caption = 'Naming Arguments';
        }
        field(14; "Record Type"; Text[40])
        {
            Caption = 'Record Type';
        }
        field(15; "Is Draft"; Boolean)
        {
            Caption = 'Is Draft';
        }
    }

    keys
    {
        key(PK; Name)
        {
            Clustered = true;
        }
    }

    procedure ActionNames(): List of [Text]
    var
        Joined: Text;
    begin
        Joined := Rec."Action Names";
        exit(Joined.Split(','));
    end;

    /// <summary>Whether a call says what it is about. "WMCP Definition".OfferForNamedRecords explains the notation.</summary>
    procedure IsNamedBy(Arguments: Codeunit "WMCP Arguments"): Boolean
    var
        Joined: Text;
        Way: Text;
    begin
        Joined := Rec."Naming Arguments";
        foreach Way in Joined.Split(',') do
            if HasAll(Arguments, Way) then
                exit(true);
        exit(false);
    end;

    procedure SwitchOf(ActionName: Text): Text
    begin
        exit(Rec.Name + '.' + ActionName);
    end;

    local procedure HasAll(Arguments: Codeunit "WMCP Arguments"; Way: Text): Boolean
    var
        Condition: Text;
        ArgumentName: Text;
    begin
        foreach Condition in Way.Split('+') do begin
            ArgumentName := Condition.Split('=').Get(1);
            if not Arguments.Has(ArgumentName) then
                exit(false);
            if not (Condition in [ArgumentName, ArgumentName + '=' + Arguments.GetText(ArgumentName)]) then
                exit(false);
        end;
        exit(true);
    end;
}
