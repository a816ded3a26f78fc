namespace System;

/// What a variable of the type DotNet Regex is in a base.
codeunit 1999999020 "DotNet Regex"
{
    Access = Internal;
    InherentPermissions = X;

    procedure Replace(Input: Text; Pattern: Text; Replacement: Text): Text
    begin
        exit(Sandbox.ReplaceMatches(Input, Pattern, Replacement));
    end;
}
