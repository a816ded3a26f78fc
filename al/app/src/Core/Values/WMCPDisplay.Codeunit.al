namespace BCWebMCP;

/// <summary>Writes values for the approval dialog, in the person's own language and number format.</summary>
codeunit 77233 "WMCP Display"
{
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Json: Codeunit "WMCP Json";
        BlankLbl: Label '(blank)';
        ChangeMsg: Label '%1: %2 → %3', Comment = '%1 = field caption, %2 = old value, %3 = new value';

    /// <summary>An amount with its currency. A blank currency is the local one.</summary>
    procedure Money(Amount: Decimal; CurrencyCode: Code[10]): Text
    begin
        exit(Format(Amount, 0, '<Precision,2:5><Standard Format,0>') + ' ' + Json.CurrencyName(CurrencyCode));
    end;

    /// <summary>A number with all its decimals and no more.</summary>
    procedure Number(Quantity: Decimal): Text
    begin
        exit(Format(Quantity, 0, '<Precision,0:13><Standard Format,0>'));
    end;

    /// <summary>A field's value as a page would show it, or "(blank)".</summary>
    procedure ValueOf(Source: FieldRef): Text
    var
        Ordinal: Integer;
        Quantity: Decimal;
    begin
        if Json.FieldText(Source) = '' then
            exit(BlankLbl);
        case Source.Type() of
            FieldType::Option:
                begin
                    Ordinal := Source.Value();
                    exit(Source.GetEnumValueCaptionFromOrdinalValue(Ordinal));
                end;
            FieldType::Decimal:
                begin
                    Quantity := Source.Value();
                    if IsMoney(Source.Name()) then
                        exit(Format(Quantity, 0, '<Precision,2:13><Standard Format,0>'));
                    exit(Number(Quantity));
                end;
        end;
        exit(Format(Source.Value()));
    end;

    /// <summary>A field's caption and its value.</summary>
    procedure Captioned(Source: FieldRef): Text
    begin
        exit(Source.Caption() + ': ' + ValueOf(Source));
    end;

    /// <summary>Before is what ValueOf gave before the work.</summary>
    procedure Change(Source: FieldRef; Before: Text): Text
    begin
        exit(StrSubstNo(ChangeMsg, Source.Caption(), Before, ValueOf(Source)));
    end;

    /// <summary>A caption, with a text before and after the work.</summary>
    procedure TextChange(Caption: Text; Before: Text; After: Text): Text
    begin
        if Before = '' then
            Before := BlankLbl;
        if After = '' then
            After := BlankLbl;
        exit(StrSubstNo(ChangeMsg, Caption, Before, After));
    end;

    /// <summary>The parts, with Separator between them.</summary>
    procedure Join(Parts: List of [Text]; Separator: Text) Result: Text
    var
        Part: Text;
    begin
        foreach Part in Parts do
            Result += Separator + Part;
        Result := CopyStr(Result, StrLen(Separator) + 1);
    end;

    // A FieldRef does not tell how a page formats its field.
    local procedure IsMoney(FieldName: Text): Boolean
    begin
        if FieldName.Contains('%') then
            exit(false);
        exit(FieldName.Contains('Amount') or FieldName.Contains('Amt.') or FieldName.Contains('Price') or FieldName.Contains('Cost') or
            FieldName.Contains('(LCY)') or (FieldName = 'Invoice Discount Value'));
    end;
}
