namespace BCWebMCP;

/// <summary>Whether a page has anyone to show the FactBox to. A page keeps one, and asks it before each call to the part.</summary>
codeunit 77124 "WMCP Audience"
{
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Present: Boolean;

    /// <summary>False for a web service or a job, and for a user without the permission set WMCP User.</summary>
    procedure IsPresent(): Boolean
    var
        Setup: Record "WMCP Setup";
    begin
        // Once true it stays so: a FactBox that is on show must go on hearing of records, to say that access has ended.
        if not Present then
            if GuiAllowed() then
                Present := Setup.ReadPermission();
        exit(Present);
    end;
}
