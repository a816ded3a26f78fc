namespace System.Reflection;

table 2000000138 "Page Metadata"
{
    DataPerCompany = false;

    fields
    {
        field(1; ID; Integer) { }
        field(2; Name; Text[30]) { }
        field(3; Caption; Text[80]) { }
        field(4; Editable; Boolean) { }
        field(5; PageType; Option)
        {
            OptionMembers = Card, List, RoleCenter, CardPart, ListPart, Document, Worksheet, ListPlus, ConfirmationDialog, NavigatePage, StandardDialog, API, HeadlinePart;
        }
        field(6; CardPageID; Integer) { }
        field(14; SourceTable; Integer) { }
        field(15; SourceTableView; Text[250]) { }
        field(25; SourceTableTemporary; Boolean) { }
    }

    keys
    {
        key(Key1; ID) { Clustered = true; }
    }
}
