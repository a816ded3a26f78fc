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
            ToolTip = 'Specifies the configuration of users who have none assigned. If it is blank, they can only read.';
        }
        field(3; "Retention (Days)"; Integer)
        {
            Caption = 'Retention (Days)';
            InitValue = 365;
            MaxValue = 36500;
            MinValue = 28;
            ToolTip = 'Specifies for how many days audit entries and the results of writes are kept.';
        }
        field(10; "Default Ledger Entries"; Integer)
        {
            Caption = 'Default Ledger Entries';
            InitValue = 10;
            MaxValue = 500;
            MinValue = 1;
            ToolTip = 'Specifies how many ledger entries an agent gets when it names no count.';
        }
        field(11; "Max. Ledger Entries"; Integer)
        {
            Caption = 'Max. Ledger Entries';
            InitValue = 100;
            MaxValue = 500;
            MinValue = 1;
            ToolTip = 'Specifies the most ledger entries that an agent gets in one call.';
        }
        field(12; "Default Documents"; Integer)
        {
            Caption = 'Default Documents';
            InitValue = 10;
            MaxValue = 500;
            MinValue = 1;
            ToolTip = 'Specifies how many documents an agent gets when it names no count.';
        }
        field(13; "Max. Documents"; Integer)
        {
            Caption = 'Max. Documents';
            InitValue = 20;
            MaxValue = 500;
            MinValue = 1;
            ToolTip = 'Specifies the most documents that an agent gets in one call.';
        }
        field(14; "Default List Rows"; Integer)
        {
            Caption = 'Default List Rows';
            InitValue = 20;
            MaxValue = 500;
            MinValue = 1;
            ToolTip = 'Specifies how many rows of a list or search an agent gets when it names no count.';
        }
        field(15; "Max. List Rows"; Integer)
        {
            Caption = 'Max. List Rows';
            InitValue = 100;
            MaxValue = 500;
            MinValue = 1;
            ToolTip = 'Specifies the most rows of a list or search that an agent gets in one call.';
        }
        field(16; "Default Document Lines"; Integer)
        {
            Caption = 'Default Document Lines';
            InitValue = 50;
            MaxValue = 500;
            MinValue = 1;
            ToolTip = 'Specifies how many lines of a document an agent gets when it names no count.';
        }
        field(17; "Max. Document Lines"; Integer)
        {
            Caption = 'Max. Document Lines';
            InitValue = 100;
            MaxValue = 500;
            MinValue = 1;
            ToolTip = 'Specifies the most lines of a document that an agent gets in one call.';
        }
    }

    keys
    {
        key(PK; "Primary Key")
        {
            Clustered = true;
        }
    }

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
