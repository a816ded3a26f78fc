namespace BCWebMCP;

using Microsoft.CRM.BusinessRelation;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;

/// <summary>Keeps a customer's or vendor's contact in step. Business Central looks for a change in xRec, which code does not set.</summary>
codeunit 77268 "WMCP Linked Contact"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        ContactMsg: Label 'Contact %1 changes too, and so do its people who share these details.', Comment = '%1 = contact number';
        RelativeMsg: Label '%1 %2 has the same contact, and changes too.', Comment = '%1 = Customer, Vendor, Bank Account or Employee, %2 = its number';

    /// <summary>Whether a customer or vendor has changed in a field that its contact shares.</summary>
    procedure IsAffected(var Changed: RecordRef; var Original: RecordRef): Boolean
    var
        FieldIndex: Codeunit "WMCP Field Index";
        Names: Text;
        Name: Text;
    begin
        if not (Changed.Number() in [Database::Customer, Database::Vendor]) then
            exit(false);
        Names := 'Name|Name 2|Search Name|Address|Address 2|City|County|Post Code|Country/Region Code|Phone No.|Mobile Phone No.|E-Mail|Home Page|' +
            'Language Code|Currency Code|Salesperson Code';
        foreach Name in Names.Split('|') do
            if FieldIndex.Has(Changed, Name) then
                if Format(FieldIndex.Named(Changed, Name).Value()) <> Format(FieldIndex.Named(Original, Name).Value()) then
                    exit(true);
        exit(false);
    end;

    procedure ModifyWithContact(var Party: RecordRef)
    var
        Customer: Record Customer;
        Vendor: Record Vendor;
    begin
#pragma warning disable AA0214 // SetTable brings the changes.
        if Party.Number() = Database::Customer then begin
            Party.SetTable(Customer);
            Customer.SetForceUpdateContact(true);
            Customer.Modify(true);
        end else begin
            Party.SetTable(Vendor);
            Vendor.SetForceUpdateContact(true);
            Vendor.Modify(true);
        end;
#pragma warning restore AA0214
    end;

    procedure Exists(var Party: RecordRef): Boolean
    var
        ContactBusinessRelation: Record "Contact Business Relation";
    begin
        exit(FindRelation(Party, ContactBusinessRelation));
    end;

    /// <summary>Names the contact, if there is one, and the other records that it passes the change on to.</summary>
    procedure Disclose(Call: Codeunit "WMCP Call"; var Party: RecordRef)
    var
        ContactBusinessRelation: Record "Contact Business Relation";
    begin
        if not FindRelation(Party, ContactBusinessRelation) then
            exit;
        Call.Disclose(StrSubstNo(ContactMsg, ContactBusinessRelation."Contact No."));
        DiscloseRelatives(Call, ContactBusinessRelation);
    end;

    local procedure FindRelation(var Party: RecordRef; var ContactBusinessRelation: Record "Contact Business Relation"): Boolean
    var
        FieldIndex: Codeunit "WMCP Field Index";
        OwnLink: Enum "Contact Business Relation Link To Table";
        PartyNo: Code[20];
    begin
        OwnLink := "Contact Business Relation Link To Table"::Vendor;
        if Party.Number() = Database::Customer then
            OwnLink := "Contact Business Relation Link To Table"::Customer;
        PartyNo := FieldIndex.Named(Party, 'No.').Value();
        exit(ContactBusinessRelation.FindByRelation(OwnLink, PartyNo));
    end;

    local procedure DiscloseRelatives(Call: Codeunit "WMCP Call"; OwnContactBusinessRelation: Record "Contact Business Relation")
    var
        ContactBusinessRelation: Record "Contact Business Relation";
    begin
        ContactBusinessRelation.SetRange("Contact No.", OwnContactBusinessRelation."Contact No.");
        ContactBusinessRelation.SetFilter("Business Relation Code", '<>%1', OwnContactBusinessRelation."Business Relation Code");
        ContactBusinessRelation.SetFilter("No.", '<>%1', '');
        if ContactBusinessRelation.FindSet() then
            repeat
                Call.Disclose(StrSubstNo(RelativeMsg, ContactBusinessRelation."Link to Table", ContactBusinessRelation."No."));
            until ContactBusinessRelation.Next() = 0;
    end;
}
