namespace BCWebMCP.Test;

/// <summary>The tests' own assertions, so that they need none of Microsoft's test apps.</summary>
codeunit 77300 "WMCP Assert"
{
    var
        DiffersErr: Label '%1: expected <%2>, got <%3>.', Locked = true;
        MissingErr: Label '<%1> is not in <%2>.', Locked = true;
        FailedErr: Label 'Not true: %1.', Locked = true;

    procedure AreEqual(Expected: Variant; Actual: Variant; Subject: Text)
    begin
        if Format(Expected, 0, 9) <> Format(Actual, 0, 9) then
            Error(DiffersErr, Subject, Format(Expected, 0, 9), Format(Actual, 0, 9));
    end;

    procedure IsTrue(Condition: Boolean; Subject: Text)
    begin
        if not Condition then
            Error(FailedErr, Subject);
    end;

    procedure Contains(Whole: Text; Fragment: Text)
    begin
        if not Whole.Contains(Fragment) then
            Error(MissingErr, Fragment, Whole);
    end;
}
