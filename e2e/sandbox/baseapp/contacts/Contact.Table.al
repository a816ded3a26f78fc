namespace Microsoft.CRM.Contact;

using Microsoft.CRM.Duplicates;

table 5050 Contact
{
    fields
    {
        field(1; "No."; Code[20]) { }
        field(2; Name; Text[100]) { }
        field(5; Address; Text[100]) { }
        field(7; City; Text[30]) { }
        field(102; "E-Mail"; Text[80]) { }
        field(150; "Privacy Blocked"; Boolean) { }
        field(5050; Type; Enum "Contact Type") { }
        field(5051; "Company No."; Code[20]) { }
        field(5105; "E-Mail 2"; Text[80]) { }
    }

    keys
    {
        key(Key1; "No.") { Clustered = true; }
    }

    internal procedure CheckForDuplicates()
    var
        ContactDuplicate: Record "Contact Duplicate";
        IsHandled: Boolean;
    begin
        OnBeforeLaunchDuplicateForm(Rec, IsHandled);
        ContactDuplicate.SetRange("Contact No.", "No.");
        if not (IsHandled or ContactDuplicate.IsEmpty()) then
            if Confirm('There are similar contacts. Look at them?') then
                Error('The sandbox has no page of duplicates.');
    end;

    [IntegrationEvent(false, false)]
    local procedure OnBeforeLaunchDuplicateForm(var Contact: Record Contact; var IsHandled: Boolean)
    begin
    end;
}
