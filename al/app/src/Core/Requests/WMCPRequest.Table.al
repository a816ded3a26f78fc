namespace BCWebMCP;

/// <summary>One governed write of one user. Only "WMCP Requests" touches it.</summary>
table 77102 "WMCP Request"
{
    Access = Internal;
    Caption = 'WebMCP Request';
    DataClassification = CustomerContent;

    fields
    {
        field(1; "User Security ID"; Guid)
        {
            Caption = 'User Security ID';
            DataClassification = EndUserPseudonymousIdentifiers;
        }
        field(2; "Request ID"; Text[100])
        {
            Caption = 'Request ID';
        }
        field(3; "Tool Name"; Text[40])
        {
            Caption = 'Tool Name';
        }
        field(4; Fingerprint; Text[10])
        {
            Caption = 'Fingerprint';
        }
        field(5; Attempt; Guid)
        {
            Caption = 'Attempt';
        }
        field(6; Status; Enum "WMCP Request Status")
        {
            Caption = 'Status';
        }
        field(7; "Expires At"; DateTime)
        {
            Caption = 'Expires At';
        }
        field(8; Result; Blob)
        {
            Caption = 'Result';
        }
        // Makes each step a real write: the server skips a Modify that changes nothing.
        field(9; "Step Count"; Integer)
        {
            Caption = 'Step Count';
        }
        // The start of the add-in that asked. Once that has closed, no yes can be carried out.
        field(10; "Bridge Name"; Text[40])
        {
            Caption = 'Bridge Name';
            DataClassification = SystemMetadata;
        }
    }

    keys
    {
        key(PK; "User Security ID", "Request ID")
        {
            Clustered = true;
        }
        key(Age; "Expires At")
        {
        }
    }
}
