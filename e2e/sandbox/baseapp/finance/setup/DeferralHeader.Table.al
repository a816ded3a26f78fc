namespace Microsoft.Finance.Deferral;

table 1701 "Deferral Header"
{
    fields
    {
        field(1; "Deferral Doc. Type"; Enum "Deferral Document Type") { }
        field(2; "Gen. Jnl. Template Name"; Code[10]) { }
        field(3; "Gen. Jnl. Batch Name"; Code[10]) { }
        field(4; "Document Type"; Integer) { }
        field(5; "Document No."; Code[20]) { }
        field(6; "Line No."; Integer) { }
    }

    keys
    {
        key(Key1; "Deferral Doc. Type", "Gen. Jnl. Template Name", "Gen. Jnl. Batch Name", "Document Type", "Document No.", "Line No.") { Clustered = true; }
    }

    internal procedure Exists(Side: Enum "Deferral Document Type"; DocumentType: Integer; DocumentNo: Code[20]): Boolean
    begin
        SetRange("Deferral Doc. Type", Side);
        SetRange("Document Type", DocumentType);
        SetRange("Document No.", DocumentNo);
        exit(not IsEmpty());
    end;
}
