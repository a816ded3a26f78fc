namespace System;

/// What a variable of the type DotNet Math is in a base.
codeunit 1999999060 "DotNet Math"
{
    Access = Internal;
    InherentPermissions = X;

    procedure Sign(Number: Decimal): Integer
    begin
        if Number > 0 then
            exit(1);
        if Number < 0 then
            exit(-1);
    end;
}
