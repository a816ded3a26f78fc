namespace BCWebMCP;

/// <summary>The company's limits, retention period and default configuration. With no row, the initial values apply.</summary>
table 77104 "WMCP Setup"
{
    Caption = 'WebMCP Setup';
    DataClassification = CustomerContent;

    fields
    {
        field(1; "Primary Key"; Code[10])
        {
            Caption = 'Primary Key';
        }
        field(2; "Default Configuration"; Code[20])
        {
            Caption = 'Default Configuration';
            TableRelation = "WMCP Configuration";
            ToolTip = 'Specifies the configuration of users who have none assigned. If it is blank, they get no tools.';
        }
        field(3; "Retention (Days)"; Integer)
        {
            Caption = 'Retention (Days)';
            InitValue = 365;
            MaxValue = 36500;
            MinValue = 28;
            ToolTip = 'Specifies for how many days audit entries and the results of writes are kept.';
        }
        field(4; "All Tools Off"; Boolean)
        {
            Caption = 'Turn Off All Tools';
            ToolTip = 'Specifies that nobody in this company gets any tools, and that no record is shared, whatever the configurations say.';
        }
        field(5; "Data Version"; Integer)
        {
            Caption = 'Data Version';
            DataClassification = SystemMetadata;
            Editable = false;
        }
        field(6; "Earlier Tools Unlisted"; Boolean)
        {
            Caption = 'Earlier Tools Unlisted';
            DataClassification = SystemMetadata;
            Editable = false;
        }
        field(10; "Default Ledger Entries"; Integer)
        {
            Caption = 'Default Ledger Entries';
            InitValue = 10;
            MaxValue = 500;
            MinValue = 1;
            ToolTip = 'Specifies how many ledger entries an agent gets when it names no count.';

            trigger OnValidate()
            begin
                CheckDefault("Default Ledger Entries", "Max. Ledger Entries");
            end;
        }
        field(11; "Max. Ledger Entries"; Integer)
        {
            Caption = 'Max. Ledger Entries';
            InitValue = 100;
            MaxValue = 500;
            MinValue = 1;
            ToolTip = 'Specifies the most ledger entries that an agent gets in one call.';

            trigger OnValidate()
            begin
                "Default Ledger Entries" := Clamp("Default Ledger Entries", "Max. Ledger Entries");
            end;
        }
        field(12; "Default Documents"; Integer)
        {
            Caption = 'Default Documents';
            InitValue = 10;
            MaxValue = 500;
            MinValue = 1;
            ToolTip = 'Specifies how many documents an agent gets when it names no count.';

            trigger OnValidate()
            begin
                CheckDefault("Default Documents", "Max. Documents");
            end;
        }
        field(13; "Max. Documents"; Integer)
        {
            Caption = 'Max. Documents';
            InitValue = 20;
            MaxValue = 500;
            MinValue = 1;
            ToolTip = 'Specifies the most documents that an agent gets in one call.';

            trigger OnValidate()
            begin
                "Default Documents" := Clamp("Default Documents", "Max. Documents");
            end;
        }
        field(14; "Default List Rows"; Integer)
        {
            Caption = 'Default List Rows';
            InitValue = 20;
            MaxValue = 500;
            MinValue = 1;
            ToolTip = 'Specifies how many rows of a list or search an agent gets when it names no count.';

            trigger OnValidate()
            begin
                CheckDefault("Default List Rows", "Max. List Rows");
            end;
        }
        field(15; "Max. List Rows"; Integer)
        {
            Caption = 'Max. List Rows';
            InitValue = 100;
            MaxValue = 500;
            MinValue = 1;
            ToolTip = 'Specifies the most rows of a list or search that an agent gets in one call.';

            trigger OnValidate()
            begin
                "Default List Rows" := Clamp("Default List Rows", "Max. List Rows");
            end;
        }
        field(16; "Default Document Lines"; Integer)
        {
            Caption = 'Default Document Lines';
            InitValue = 50;
            MaxValue = 500;
            MinValue = 1;
            ToolTip = 'Specifies how many lines of a document an agent gets when it names no count.';

            trigger OnValidate()
            begin
                CheckDefault("Default Document Lines", "Max. Document Lines");
            end;
        }
        field(17; "Max. Document Lines"; Integer)
        {
            Caption = 'Max. Document Lines';
            InitValue = 100;
            MaxValue = 500;
            MinValue = 1;
            ToolTip = 'Specifies the most lines of a document that an agent gets in one call.';

            trigger OnValidate()
            begin
                "Default Document Lines" := Clamp("Default Document Lines", "Max. Document Lines");
            end;
        }
    }

    keys
    {
        key(PK; "Primary Key")
        {
            Clustered = true;
        }
    }

    var
        AboveMaxErr: Label 'The default cannot be above the maximum, which is %1. Raise the maximum first.', Comment = '%1 = a number of rows';

    internal procedure GetOrDefault()
    begin
        if not Get() then
            Init();
        // MinValue holds only on a page.
        if "Retention (Days)" < 28 then
            "Retention (Days)" := 28;
    end;

    /// <summary>Both counts are from 1 to the hard ceiling, whatever is stored.</summary>
    internal procedure GetLimit(Limit: Enum "WMCP Limit"; var DefaultCount: Integer; var MaxCount: Integer)
    begin
        GetOrDefault();
        case Limit of
            Limit::"Ledger Entries":
                Bound("Default Ledger Entries", "Max. Ledger Entries", DefaultCount, MaxCount);
            Limit::Documents:
                Bound("Default Documents", "Max. Documents", DefaultCount, MaxCount);
            Limit::"List Rows":
                Bound("Default List Rows", "Max. List Rows", DefaultCount, MaxCount);
            Limit::"Document Lines":
                Bound("Default Document Lines", "Max. Document Lines", DefaultCount, MaxCount);
        end;
    end;

    local procedure CheckDefault(DefaultCount: Integer; MaxCount: Integer)
    begin
        if DefaultCount > MaxCount then
            Error(AboveMaxErr, MaxCount);
    end;

    local procedure Bound(StoredDefault: Integer; StoredMax: Integer; var DefaultCount: Integer; var MaxCount: Integer)
    begin
        MaxCount := Clamp(StoredMax, 500);
        DefaultCount := Clamp(StoredDefault, MaxCount);
    end;

    local procedure Clamp(Stored: Integer; Ceiling: Integer): Integer
    begin
        if Stored > Ceiling then
            exit(Ceiling);
        if Stored < 1 then
            exit(1);
        exit(Stored);
    end;
}
