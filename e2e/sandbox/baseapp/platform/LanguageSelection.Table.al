namespace System.Globalization;

/// It is empty, so a party's language sets no format region.
table 2000000050 "Language Selection"
{
    DataPerCompany = false;

    fields
    {
        field(1; Name; Text[80]) { }
        field(2; "Language ID"; Integer) { }
        field(6; "Language Tag"; Text[80]) { }
    }

    keys
    {
        key(Key1; Name, "Language Tag", "Language ID") { Clustered = true; }
    }
}
