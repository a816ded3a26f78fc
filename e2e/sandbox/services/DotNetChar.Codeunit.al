namespace System;

/// What a variable of the type DotNet Char is in a base.
codeunit 1999999001 "DotNet Char"
{
    Access = Internal;
    InherentPermissions = X;

    procedure IsLetter(Character: Char): Boolean
    begin
        exit(Sandbox.Matches(Format(Character), '\p{L}'));
    end;
}
