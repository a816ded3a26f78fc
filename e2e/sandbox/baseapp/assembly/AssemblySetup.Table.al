namespace Microsoft.Assembly.Setup;

/// The stand-in reads none of it, but tests fill it in for Business Central.
table 905 "Assembly Setup"
{
    fields
    {
        field(1; "Primary Key"; Code[10]) { }
        field(5; "Stockout Warning"; Boolean) { }
        field(10; "Assembly Order Nos."; Code[20]) { }
        field(20; "Assembly Quote Nos."; Code[20]) { }
        field(50; "Posted Assembly Order Nos."; Code[20]) { }
    }

    keys
    {
        key(Key1; "Primary Key") { Clustered = true; }
    }
}
