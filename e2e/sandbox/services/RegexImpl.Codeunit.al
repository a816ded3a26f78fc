namespace System.Utilities;

/// The forms with no options, on the sandbox's own regular expressions.
codeunit 3961 "Regex Impl."
{
    Access = Internal;
    InherentPermissions = X;

    procedure IsMatch(Input: Text; Pattern: Text): Boolean
    begin
        exit(Sandbox.Matches(Input, Pattern));
    end;

    procedure Replace(Input: Text; Pattern: Text; Replacement: Text): Text
    begin
        exit(Sandbox.ReplaceMatches(Input, Pattern, Replacement));
    end;
}
