namespace System;

/// What a variable of the type DotNet Queue is in a base. It holds only texts.
codeunit 1999999084 "DotNet Queue"
{
    Access = Internal;
    InherentPermissions = X;

    var
        Items: List of [Text];

    procedure Queue(): Codeunit "DotNet Queue"
    var
        Empty: Codeunit "DotNet Queue";
    begin
        exit(Empty);
    end;

    procedure Enqueue(Item: Text)
    begin
        Items.Add(Item);
    end;

    procedure Dequeue() Item: Text
    begin
        Item := Items.Get(1);
        Items.RemoveAt(1);
    end;

    procedure Count(): Integer
    begin
        exit(Items.Count());
    end;
}
