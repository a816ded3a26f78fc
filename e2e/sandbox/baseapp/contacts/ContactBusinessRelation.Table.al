namespace Microsoft.CRM.BusinessRelation;

table 5054 "Contact Business Relation"
{
    fields
    {
        field(1; "Contact No."; Code[20]) { }
        field(2; "Business Relation Code"; Code[10]) { }
        field(3; "Link to Table"; Enum "Contact Business Relation Link To Table") { }
        field(4; "No."; Code[20]) { }
    }

    keys
    {
        key(Key1; "Contact No.", "Business Relation Code") { Clustered = true; }
        key(Key2; "Link to Table", "No.") { }
        key(Key3; "Link to Table", "Contact No.") { }
    }

    procedure FindByRelation(LinkType: Enum "Contact Business Relation Link To Table"; LinkNo: Code[20]): Boolean
    begin
        Reset();
        SetRange("Link to Table", LinkType);
        SetRange("No.", LinkNo);
        exit(FindFirst());
    end;
}
