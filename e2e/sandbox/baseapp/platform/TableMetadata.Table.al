namespace System.Reflection;

table 2000000136 "Table Metadata"
{
    DataPerCompany = false;

    fields
    {
        field(1; ID; Integer) { }
        field(2; Name; Text[30]) { }
        field(3; Caption; Text[80]) { }
        field(4; DataPerCompany; Boolean) { }
        field(5; LookupPageID; Integer) { }
        field(6; DrillDownPageId; Integer) { }
        field(10; DataIsExternal; Boolean) { }
        field(11; TableType; Option) { OptionMembers = Normal, CRM, ExternalSQL, Exchange, MicrosoftGraph, Query, Temporary; }
        field(13; ObsoleteState; Option) { OptionMembers = No, Pending, Removed; }
    }
}
