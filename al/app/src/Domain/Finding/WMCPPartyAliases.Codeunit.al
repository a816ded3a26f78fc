namespace BCWebMCP;

using Microsoft.CRM.BusinessRelation;
using Microsoft.CRM.Contact;
using Microsoft.Sales.Customer;

/// <summary>Finds customers and vendors by an email address or a person's name, on their cards and through their contacts.</summary>
codeunit 77139 "WMCP Party Aliases"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    procedure FindParties(Search: Interface "WMCP Search"; PartyTableNo: Integer; Link: Enum "Contact Business Relation Link To Table")
    begin
        FindOnPartyCards(Search, PartyTableNo);
        if Search.CanSearch(Database::Contact) and Search.CanSearch(Database::"Contact Business Relation") then
            FindThroughContacts(Search, Link);
    end;

    // The customer table names the fields, which have the same numbers for vendors.
    local procedure FindOnPartyCards(Search: Interface "WMCP Search"; PartyTableNo: Integer)
    var
        Customer: Record Customer;
        Party: RecordRef;
        NoDetails: JsonObject;
        Content: Text;
        PartyNo: Code[20];
    begin
        Party.Open(PartyTableNo);
        Party.SecurityFiltering(SecurityFilter::Filtered);
        if IsByAddress(Search) then
            Party.Field(Customer.FieldNo("E-Mail")).SetFilter(AddressFilter(Search))
        else
            Party.Field(Customer.FieldNo(Contact)).SetFilter(Search.LooseFilter());
        if Party.FindSet() then
            repeat
                if not Search.Affords(PartyAlias(Search)) then
                    exit;
                PartyNo := Party.Field(Customer.FieldNo("No.")).Value();
                Content := PartyMatch(Search, Format(Party.Field(Customer.FieldNo("E-Mail")).Value()), Format(Party.Field(Customer.FieldNo(Contact)).Value()));
                if Content <> '' then
                    Search.Add(PartyNo, PartyAlias(Search), Content, NoDetails);
            until Party.Next() = 0;
    end;

    local procedure FindThroughContacts(Search: Interface "WMCP Search"; Link: Enum "Contact Business Relation Link To Table")
    var
        TempContact: Record Contact temporary;
        Details: JsonObject;
        Parties: Dictionary of [Code[20], Code[20]];
        ContactNo: Code[20];
    begin
        CollectContacts(Search, TempContact);
        Parties := PartiesOf(Search, TempContact, Link);
        if TempContact.FindSet() then
            repeat
                // A person's own relation comes before that of their company.
                ContactNo := TempContact."No.";
                if not Parties.ContainsKey(ContactNo) then
                    ContactNo := TempContact."Company No.";
                Clear(Details);
                if IsByAddress(Search) and (TempContact.Type = TempContact.Type::Person) then
                    Details.Add('contact', TempContact.Name);
                if Parties.ContainsKey(ContactNo) then
                    Search.Add(Parties.Get(ContactNo), PartyAlias(Search), ContactMatch(Search, TempContact), Details);
            until TempContact.Next() = 0;
    end;

    local procedure CollectContacts(Search: Interface "WMCP Search"; var TempContact: Record Contact temporary)
    var
        Contact: Record Contact;
    begin
        Contact.SecurityFiltering(SecurityFilter::Filtered);
        Contact.SetRange("Privacy Blocked", false);
        if IsByAddress(Search) then begin
            Contact.FilterGroup(-1);
            Contact.SetFilter("E-Mail", AddressFilter(Search));
            Contact.SetFilter("E-Mail 2", AddressFilter(Search));
            Contact.FilterGroup(0);
        end else begin
            // A company's contact only repeats its name.
            Contact.SetRange(Type, Contact.Type::Person);
            Contact.SetFilter(Name, Search.LooseFilter());
        end;
        if Contact.FindSet() then
            repeat
                if not Search.Affords(PartyAlias(Search)) then
                    exit;
                TempContact := Contact;
                if ContactMatch(Search, TempContact) <> '' then
                    TempContact.Insert(false);
            until Contact.Next() = 0;
    end;

    /// <summary>The party of each of these contacts and of their companies, in one statement.</summary>
    local procedure PartiesOf(Search: Interface "WMCP Search"; var TempContact: Record Contact temporary; Link: Enum "Contact Business Relation Link To Table") Parties: Dictionary of [Code[20], Code[20]]
    var
        Relation: Record "Contact Business Relation";
        Numbers: Text;
    begin
        if TempContact.FindSet() then
            repeat
                if TempContact."No." <> '' then
                    Numbers += '|' + Search.Pattern(TempContact."No.");
                if TempContact."Company No." <> '' then
                    Numbers += '|' + Search.Pattern(TempContact."Company No.");
            until TempContact.Next() = 0;
        if Numbers = '' then
            exit;
        Relation.SecurityFiltering(SecurityFilter::Filtered);
        Relation.SetRange("Link to Table", Link);
        Relation.SetFilter("Contact No.", CopyStr(Numbers, 2));
        if Relation.FindSet() then
            repeat
                Parties.Set(Relation."Contact No.", Relation."No.");
            until Relation.Next() = 0;
    end;

    local procedure ContactMatch(Search: Interface "WMCP Search"; var TempContact: Record Contact temporary): Text
    begin
        exit(PartyMatch(Search, TempContact."E-Mail" + ';' + TempContact."E-Mail 2", TempContact.Name));
    end;

    /// <returns>The address or the person's name that matches, or ''.</returns>
    local procedure PartyMatch(Search: Interface "WMCP Search"; Addresses: Text; PersonName: Text) Result: Text
    var
        Address: Text;
        Wanted: Text;
    begin
        if not IsByAddress(Search) then begin
            if Search.Resembles(PersonName) then
                exit(PersonName);
            exit('');
        end;
        Wanted := LowerCase(Search.Sought());
        foreach Address in DelChr(Addresses, '=', ' ').Split(';') do begin
            if LowerCase(Address) = Wanted then
                exit(Address);
            // Only the end may be left off, or all before the @: ann@ is not joann@.
            if LowerCase(Address).StartsWith(Wanted) or (Wanted.StartsWith('@') and LowerCase(Address).Contains(Wanted)) then
                Result := Address;
        end;
    end;

    local procedure IsByAddress(Search: Interface "WMCP Search"): Boolean
    begin
        exit((StrPos(Search.Sought(), '@') > 0) and (Search.Sought() <> '@'));
    end;

    local procedure PartyAlias(Search: Interface "WMCP Search"): Text
    begin
        if IsByAddress(Search) then
            exit('email');
        exit('contact');
    end;

    local procedure AddressFilter(Search: Interface "WMCP Search"): Text
    begin
        exit('@*' + CopyStr(Search.Pattern(Search.Sought()), 1, 75) + '*');
    end;
}
