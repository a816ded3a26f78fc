namespace Microsoft.Foundation.ExtendedText;

table 279 "Extended Text Header"
{
    fields
    {
        field(1; "Table Name"; Enum "Extended Text Table Name") { }
        field(2; "No."; Code[20]) { }
        field(3; "Language Code"; Code[10]) { }
        field(4; "Text No."; Integer) { }
        field(11; "Sales Quote"; Boolean) { InitValue = true; }
        field(12; "Sales Invoice"; Boolean) { InitValue = true; }
        field(13; "Sales Order"; Boolean) { InitValue = true; }
        field(15; "Purchase Quote"; Boolean) { InitValue = true; }
        field(16; "Purchase Invoice"; Boolean) { InitValue = true; }
        field(17; "Purchase Order"; Boolean) { InitValue = true; }
    }

    keys
    {
        key(Key1; "Table Name", "No.", "Language Code", "Text No.") { Clustered = true; }
    }
}
