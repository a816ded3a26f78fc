namespace BCWebMCP;

/// <summary>Finds IBANs in any text by their country and its length, so that a reference is not taken for one.</summary>
codeunit 77159 "WMCP Ibans"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        LettersTok: Label 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', Locked = true;
        DigitsTok: Label '0123456789', Locked = true;

    /// <summary>Replaces each IBAN, in either case, and whether or not it is written in groups.</summary>
    procedure Replace(Content: Text; Replacement: Text) Result: Text
    var
        Upper: Text;
        Shape: Text;
        Copied: Integer;
        Start: Integer;
        Last: Integer;
    begin
        if StrLen(Content) < 15 then
            exit(Content);
        Upper := UpperCase(Content);
        Shape := ShapeOf(Upper);
        Copied := 0;
        Start := NextStart(Shape, 1);
        while Start > 0 do begin
            Last := EndOfIban(Upper, Shape, Start);
            if Last > 0 then begin
                Result += CopyStr(Content, Copied + 1, Start - Copied - 1) + Replacement;
                Copied := Last;
                Start := Last;
            end;
            Start := NextStart(Shape, Start + 1);
        end;
        Result += CopyStr(Content, Copied + 1);
    end;

    /// <summary>The text with A for each capital letter, 0 for each digit, and a space for whatever may part two groups.</summary>
    local procedure ShapeOf(Upper: Text): Text
    var
        NoBreakSpaces: Text[2];
    begin
        NoBreakSpaces[1] := 160;
        NoBreakSpaces[2] := 8239;
        exit(ConvertStr(Upper, LettersTok + DigitsTok + '-.' + NoBreakSpaces, PadStr('', 26, 'A') + PadStr('', 10, '0') + PadStr('', 4, ' ')));
    end;

    local procedure NextStart(Shape: Text; From: Integer) Start: Integer
    var
        Spaced: Integer;
    begin
        if From > StrLen(Shape) then
            exit(0);
        Start := Shape.IndexOf('AA00', From);
        Spaced := Shape.IndexOf('AA 00', From);
        if (Spaced > 0) and ((Start = 0) or (Spaced < Start)) then
            Start := Spaced;
    end;

    /// <returns>The position of the last character of the IBAN that begins at Start, or 0 if none does.</returns>
    local procedure EndOfIban(Upper: Text; Shape: Text; Start: Integer) Last: Integer
    var
        Compact: Text;
        Wanted: Integer;
    begin
        Wanted := LengthIn(CopyStr(Upper, Start, 2));
        if Wanted = 0 then
            exit(0);
        Compact := '';
        Last := Start - 1;
        while StrLen(Compact) < Wanted do begin
            Last += 1;
            if not (CopyStr(Shape, Last, 1) in ['A', '0', ' ']) then
                exit(0);
            if CopyStr(Shape, Last, 1) <> ' ' then
                Compact += CopyStr(Upper, Last, 1);
        end;
        if HasRightCheckDigits(Compact) then
            exit;
        // A mistyped one gives as much away. It is mostly digits, and ends where an IBAN would.
        if (StrLen(DelChr(Compact, '=', DigitsTok)) > 7) or (CopyStr(Shape, Last + 1, 1) in ['A', '0']) then
            exit(0);
    end;

    local procedure HasRightCheckDigits(Compact: Text): Boolean
    var
        Rotated: Text;
        Remainder: Integer;
        Worth: Integer;
        Index: Integer;
    begin
        Rotated := CopyStr(Compact, 5) + CopyStr(Compact, 1, 4);
        Remainder := 0;
        for Index := 1 to StrLen(Rotated) do begin
            Worth := StrPos(DigitsTok + LettersTok, CopyStr(Rotated, Index, 1)) - 1;
            if Worth > 9 then
                Remainder := Remainder * 10;
            Remainder := (Remainder * 10 + Worth) mod 97;
        end;
        exit(Remainder = 1);
    end;

    local procedure LengthIn(Country: Text) Length: Integer
    var
        Lengths: Text;
    begin
        Lengths := 'AD24 AE23 AL28 AT20 AZ28 BA20 BE16 BG22 BH22 BI27 BR29 BY28 CH21 CR22 CY28 CZ24 DE22 DJ27 DK18 DO28 EE20 EG29 ES24 ' +
            'FI18 FK18 FO18 FR27 GB22 GE22 GI23 GL18 GR27 GT28 HN28 HR21 HU28 IE22 IL23 IQ23 IS26 IT27 JO30 KW30 KZ20 LB28 LC32 LI21 ' +
            'LT20 LU20 LV21 LY25 MC27 MD24 ME22 MK19 MN20 MR27 MT31 MU30 NI28 NL18 NO15 OM23 PK24 PL28 PS29 PT25 QA29 RO24 RS22 RU33 ' +
            'SA24 SC31 SD18 SE24 SI19 SK24 SM27 SO23 ST25 SV28 TL23 TN24 TR26 UA29 VA22 VG24 XK20 YE30';
        if Lengths.Contains(Country) then
            Evaluate(Length, CopyStr(Lengths, StrPos(Lengths, Country) + 2, 2));
    end;
}
