namespace Microsoft.Finance.VAT.Reporting;

table 737 "VAT Return Period"
{
    fields
    {
        field(1; "No."; Code[20]) { }
        field(4; "Start Date"; Date) { }
        field(5; "End Date"; Date) { }
        field(7; Status; Option) { OptionMembers = Open, Closed; }
        field(20; "VAT Return No."; Code[20]) { }
        field(21; "VAT Return Status"; Enum "VAT Return Status")
        {
            FieldClass = FlowField;
            CalcFormula = lookup("VAT Report Header".Status where("VAT Report Config. Code" = const("VAT Return"), "No." = field("VAT Return No.")));
        }
    }

    keys
    {
        key(Key1; "No.") { Clustered = true; }
    }
}
