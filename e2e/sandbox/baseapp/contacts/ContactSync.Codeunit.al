namespace Microsoft.CRM.Contact;

using Microsoft.CRM.BusinessRelation;
using Microsoft.CRM.Setup;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;

/// Passes a customer's or vendor's name, address and e-mail to its contact, and from there to the contact's other party.
codeunit 99031 "Contact Sync"
{
    Access = Internal;

    procedure Update(Link: Enum "Contact Business Relation Link To Table"; No: Code[20]; Name: Text[100]; Address: Text[100]; Email: Text[80])
    var
        Contact: Record Contact;
        Relation: Record "Contact Business Relation";
    begin
        if not Relation.FindByRelation(Link, No) then
            exit;
        Contact.Get(Relation."Contact No.");
        Contact.Name := Name;
        Contact.Address := Address;
        Contact."E-Mail" := Email;
        Contact.Modify();
        Relation.Reset();
        Relation.SetRange("Contact No.", Contact."No.");
        Relation.SetFilter("Link to Table", '<>%1', Link);
        if Relation.FindSet() then
            repeat
                PassOn(Contact, Relation);
            until Relation.Next() = 0;
        Contact.CheckForDuplicates();
    end;

    /// Gives a new party its contact, if the marketing setup asks for one.
    procedure AddCompany(Link: Enum "Contact Business Relation Link To Table"; No: Code[20]; Name: Text[100])
    var
        Contact: Record Contact;
        Relation: Record "Contact Business Relation";
        MarketingSetup: Record "Marketing Setup";
    begin
        if not MarketingSetup.Get() then
            exit;
        Relation."Business Relation Code" := MarketingSetup."Bus. Rel. Code for Vendors";
        if Link = Link::Customer then
            Relation."Business Relation Code" := MarketingSetup."Bus. Rel. Code for Customers";
        if Relation."Business Relation Code" = '' then
            exit;
        Contact."No." := CopyStr(DelChr(Format(CreateGuid()), '=', '{-}'), 1, MaxStrLen(Contact."No."));
        Contact.Name := Name;
        Contact.Insert();
        Relation."Contact No." := Contact."No.";
        Relation."Link to Table" := Link;
        Relation."No." := No;
        Relation.Insert();
    end;

    /// A number is never given twice, even after a rollback, as with a sequence.
    procedure AddPerson(Link: Enum "Contact Business Relation Link To Table"; No: Code[20]; Name: Text[100]): Code[20]
    var
        Contact: Record Contact;
        Relation: Record "Contact Business Relation";
    begin
        if not Relation.FindByRelation(Link, No) then
            exit('');
        Contact."No." := CopyStr(DelChr(Format(CreateGuid()), '=', '{-}'), 1, MaxStrLen(Contact."No."));
        Contact.Type := Contact.Type::Person;
        Contact."Company No." := Relation."Contact No.";
        Contact.Name := Name;
        Contact.Insert();
        exit(Contact."No.");
    end;

    local procedure PassOn(Contact: Record Contact; Relation: Record "Contact Business Relation")
    var
        Customer: Record Customer;
        Vendor: Record Vendor;
    begin
        if (Relation."Link to Table" = Relation."Link to Table"::Customer) and Customer.Get(Relation."No.") then begin
            Customer.Name := Contact.Name;
            Customer.Address := Contact.Address;
            Customer."E-Mail" := Contact."E-Mail";
            Customer.Modify();
        end;
        if (Relation."Link to Table" = Relation."Link to Table"::Vendor) and Vendor.Get(Relation."No.") then begin
            Vendor.Name := Contact.Name;
            Vendor.Address := Contact.Address;
            Vendor."E-Mail" := Contact."E-Mail";
            Vendor.Modify();
        end;
    end;
}
