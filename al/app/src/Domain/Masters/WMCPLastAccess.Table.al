namespace BCWebMCP;

/// <summary>When an agent last stamped a record. A field on the record itself would clash with the person's own edit of it.</summary>
table 77109 "WMCP Last Access"
{
    Caption = 'WebMCP Last Access';
    DataClassification = CustomerContent;

    fields
    {
        field(1; "Table No."; Integer)
        {
            Caption = 'Table No.';
        }
        field(2; "Record System ID"; Guid)
        {
            Caption = 'Record System ID';
        }
        field(3; "Record Name"; Text[250])
        {
            Caption = 'Record';
            ToolTip = 'Specifies the customer, vendor or item, as it was named at the time.';
        }
        field(4; "Accessed At"; DateTime)
        {
            Caption = 'Accessed At';
            ToolTip = 'Specifies when an agent last noted that it had worked with the record.';
        }
        field(5; "User Name"; Code[50])
        {
            Caption = 'User';
            DataClassification = EndUserIdentifiableInformation;
            ToolTip = 'Specifies the user for whom the agent worked.';
        }
    }

    keys
    {
        key(PK; "Table No.", "Record System ID")
        {
            Clustered = true;
        }
    }
}
