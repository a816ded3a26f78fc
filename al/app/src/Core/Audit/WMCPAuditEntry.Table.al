namespace BCWebMCP;

/// <summary>One step of one call. Rows are only added, and deleted by age: no permission set of ours can modify one.</summary>
table 77103 "WMCP Audit Entry"
{
    Caption = 'WebMCP Audit Entry';
    DataClassification = CustomerContent;

    fields
    {
        field(1; "Entry No."; BigInteger)
        {
            AutoIncrement = true;
            Caption = 'Entry No.';
            ToolTip = 'Specifies the number of the entry.';
        }
        field(2; "Logged At"; DateTime)
        {
            Caption = 'Logged At';
            ToolTip = 'Specifies when the call was answered.';
        }
        field(3; "User Security ID"; Guid)
        {
            Caption = 'User Security ID';
            DataClassification = EndUserPseudonymousIdentifiers;
        }
        field(4; "User Name"; Code[50])
        {
            Caption = 'User';
            DataClassification = EndUserIdentifiableInformation;
            ToolTip = 'Specifies the user in whose session the call ran.';
        }
        field(5; "Client Name"; Text[100])
        {
            Caption = 'Client';
            ToolTip = 'Specifies the name that the agent gave itself. It is not verified.';
        }
        field(6; Channel; Option)
        {
            Caption = 'Channel';
            OptionCaption = 'Browser,Desktop';
            OptionMembers = Browser,Desktop;
            ToolTip = 'Specifies whether the page reported the call as coming from a browser agent or a desktop client.';
        }
        field(7; "Tool Name"; Text[100])
        {
            Caption = 'Tool';
            ToolTip = 'Specifies the tool that was called.';
        }
        field(8; "Table No."; Integer)
        {
            Caption = 'Table No.';
        }
        field(9; "Record Token"; Text[100])
        {
            Caption = 'Record Token';
        }
        field(10; "Record Name"; Text[250])
        {
            Caption = 'Record';
            ToolTip = 'Specifies the record that the call read or changed. If Action is blank, it is the one that the page showed.';
        }
        field(11; Arguments; Text[2048])
        {
            Caption = 'Arguments';
            ToolTip = 'Specifies the first 2048 characters of the arguments, with passwords and other secrets left out.';
        }
        field(12; "Request ID"; Text[100])
        {
            Caption = 'Request ID';
            ToolTip = 'Specifies the id that the steps of one write share.';
        }
        field(13; Approval; Enum "WMCP Approval")
        {
            Caption = 'Approval';
            ToolTip = 'Specifies how the user answered the dialog in Business Central.';
        }
        field(14; Outcome; Text[30])
        {
            Caption = 'Outcome';
            ToolTip = 'Specifies OK, an error code, or how far a write had come: PENDING, APPROVED, or REPLAYED for a repeated request.';
        }
        field(15; "Duration (ms)"; BigInteger)
        {
            Caption = 'Duration (ms)';
            ToolTip = 'Specifies how long the step took on the server, including any wait for the user.';
        }
        field(16; "Dry Run"; Boolean)
        {
            Caption = 'Dry Run';
            ToolTip = 'Specifies that the agent only tried a write, which was rolled back.';
        }
        field(17; "Action Name"; Text[100])
        {
            Caption = 'Action';
            ToolTip = 'Specifies what the agent did or asked for.';
        }
        field(18; "Open Page"; Text[250])
        {
            Caption = 'Open Page';
            ToolTip = 'Specifies the page that the user had open, and its record.';
        }
        field(19; "Page No."; Integer)
        {
            Caption = 'Page No.';
        }
        field(20; "Documents Made"; Text[1024])
        {
            Caption = 'Documents Made';
            ToolTip = 'Specifies the documents that the call created or posted.';
        }
        field(21; "Document Links"; Blob)
        {
            Caption = 'Document Links';
        }
        field(22; "Dialog Text"; Blob)
        {
            Caption = 'Dialog Text';
        }
        // Only for those that do not fit in Arguments.
        field(23; "Long Arguments"; Blob)
        {
            Caption = 'Long Arguments';
        }
    }

    keys
    {
        key(PK; "Entry No.")
        {
            Clustered = true;
        }
        key(ByUser; "User Security ID")
        {
        }
        key(Age; "Logged At")
        {
        }
    }
}
