namespace BCWebMCP.Test;

using BCWebMCP;

codeunit 77381 "WMCP Json Test"
{
    Subtype = Test;
    TestPermissions = Disabled;

    var
        Assert: Codeunit "WMCP Assert";
        Json: Codeunit "WMCP Json";

    [Test]
    procedure DateTextTakesBlankAndClosingDates()
    begin
        Assert.AreEqual('', Json.DateText(0D), 'blank date');
        Assert.AreEqual('2026-12-31', Json.DateText(ClosingDate(20261231D)), 'closing date');
    end;
}
