namespace Lockers;

using Microsoft.Sales.Receivables;

table 77420 Locker
{
    DataClassification = CustomerContent;
    InherentEntitlements = RX;
    InherentPermissions = RX;

    fields
    {
        field(1; "No."; Code[20]) { }
        field(2; Combination; Text[20]) { ExtendedDatatype = Masked; }
        field(3; Deposit; Decimal) { ExtendedDatatype = Masked; }
        field(4; "Holder Born"; Date) { }
        field(5; "Door Password"; Text[20]) { }
        field(6; Occupied; Boolean) { }
        field(7; "Customer Filter"; Code[20]) { FieldClass = FlowFilter; }
        field(8; Owed; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Detailed Cust. Ledg. Entry"."Amount (LCY)" where("Customer No." = field("Customer Filter")));
        }
    }

    keys
    {
        key(PK; "No.") { Clustered = true; }
    }
}
