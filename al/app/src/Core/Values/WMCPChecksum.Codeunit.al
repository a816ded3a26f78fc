namespace BCWebMCP;

/// <summary>Tells texts apart in ten letters and digits. It guards against mix-ups, and is no signature.</summary>
codeunit 77118 "WMCP Checksum"
{
    InherentEntitlements = X;
    InherentPermissions = X;

    /// <summary>The same short text for the same content.</summary>
    procedure Compute(Content: Text) Result: Text
    var
        Digits: Text;
        Running: BigInteger;
        CharCode: Integer;
        Digit: Integer;
        Index: Integer;
    begin
        Running := 1;
        for Index := 1 to StrLen(Content) do begin
            CharCode := Content[Index];
            // The product stays below 2^63, and the modulus is the largest prime below 2^46.
            Running := (Running * 65599 + CharCode) mod 70368744177643L;
        end;
        Digits := '0123456789abcdefghijklmnopqrstuv';
        for Index := 1 to 10 do begin
            Digit := Running mod 32;
            Result += CopyStr(Digits, Digit + 1, 1);
            Running := Running div 32;
        end;
    end;
}
