namespace BCWebMCP;

/// <summary>The server's clock as the protocol counts it, in milliseconds.</summary>
codeunit 77117 "WMCP Clock"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    procedure Now() Milliseconds: BigInteger
    begin
        Milliseconds := CurrentDateTime() - CreateDateTime(20200101D, 120000T);
    end;

    procedure NowText(): Text
    begin
        exit(Format(Now(), 0, 9));
    end;
}
