namespace System.Reflection;

table 2000000041 Field
{
    DataPerCompany = false;

    fields
    {
        field(1; TableNo; Integer) { }
        field(2; "No."; Integer) { }
        field(3; TableName; Text[30]) { }
        field(4; FieldName; Text[30]) { }
        field(5; Type; Option)
        {
            OptionMembers = TableFilter, RecordID, OemText, Date, Time, DateFormula, Decimal, Media, MediaSet, Text, Code, Binary, BLOB, Boolean, Integer, OemCode, Option, BigInteger, Duration, GUID, DateTime;
        }
        field(6; Len; Integer) { }
        field(7; Class; Option) { OptionMembers = Normal, FlowField, FlowFilter; }
        field(8; Enabled; Boolean) { }
        field(9; "Type Name"; Text[30]) { }
        field(20; "Field Caption"; Text[80]) { }
        field(21; RelationTableNo; Integer) { }
        field(22; RelationFieldNo; Integer) { }
        field(24; OptionString; Text[2047]) { }
        field(25; ObsoleteState; Option) { OptionMembers = No, Pending, Removed; }
        field(26; ObsoleteReason; Text[248]) { }
        field(27; DataClassification; Option)
        {
            OptionMembers = CustomerContent, ToBeClassified, EndUserIdentifiableInformation, AccountData, EndUserPseudonymousIdentifiers, OrganizationIdentifiableInformation, SystemMetadata;
        }
        field(28; IsPartOfPrimaryKey; Boolean) { }
        field(63; Access; Option) { OptionMembers = Public, Internal, Protected, Local; }
    }

    keys
    {
        key(Key1; TableNo, "No.") { Clustered = true; }
    }
}
