namespace System;

/// What a variable of the type DotNet ArrayList is in a base. It holds only integers.
codeunit 1999999083 "DotNet ArrayList"
{
    Access = Internal;
    InherentPermissions = X;

    var
        Items: List of [Integer];

    procedure ArrayList(): Codeunit "DotNet ArrayList"
    var
        Empty: Codeunit "DotNet ArrayList";
    begin
        exit(Empty);
    end;

    procedure Add(Item: Integer)
    begin
        Items.Add(Item);
    end;

    procedure Contains(Item: Integer): Boolean
    begin
        exit(Items.Contains(Item));
    end;
}
