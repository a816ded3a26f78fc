namespace BCWebMCP;

using Microsoft.Finance.GeneralLedger.Setup;

/// <summary>Writes values into a result so that they are exact, and the same in every language.</summary>
codeunit 77105 "WMCP Json"
{
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        LocalCurrency: Code[10];
        BlankTok: Label '[blank]', Locked = true;

    /// <summary>Adds {"amount":"12.5","currency":"EUR"}. A blank currency is the local one.</summary>
    procedure AddAmount(var Target: JsonObject; Name: Text; Amount: Decimal; CurrencyCode: Code[10])
    var
        Money: JsonObject;
    begin
        Money.Add('amount', DecimalText(Amount));
        Money.Add('currency', CurrencyName(CurrencyCode));
        Target.Add(Name, Money);
    end;

    /// <summary>Adds {"quantity":"3","unit":"BOX"}.</summary>
    procedure AddQuantity(var Target: JsonObject; Name: Text; Quantity: Decimal; UnitCode: Code[10])
    var
        Measure: JsonObject;
    begin
        Measure.Add('quantity', DecimalText(Quantity));
        Measure.Add('unit', Format(UnitCode));
        Target.Add(Name, Measure);
    end;

    /// <summary>Adds a decimal as a string, which no JSON parser rounds.</summary>
    procedure AddDecimal(var Target: JsonObject; Name: Text; Number: Decimal)
    begin
        Target.Add(Name, DecimalText(Number));
    end;

    /// <summary>Adds an ISO date, or null for a blank one.</summary>
    procedure AddDate(var Target: JsonObject; Name: Text; Day: Date)
    begin
        if Day = 0D then
            AddNull(Target, Name)
        else
            Target.Add(Name, DateText(Day));
    end;

    /// <summary>Adds a text unless it is blank, which keeps results short.</summary>
    procedure AddIfFilled(var Target: JsonObject; Name: Text; Content: Text)
    begin
        if Content <> '' then
            Target.Add(Name, Content);
    end;

    /// <summary>
    /// A value as agents send and get it where blank is a choice of its own: [blank], since "" means omitted. No code has
    /// small letters, and a text that reads the same gets one more bracket in front.
    /// </summary>
    procedure SpelledText(Content: Text): Text
    begin
        if Content = '' then
            exit(BlankTok);
        if ReadsAsBlank(Content) then
            exit('[' + Content);
        exit(Content);
    end;

    /// <summary>The reverse of SpelledText.</summary>
    procedure StoredText(Spelled: Text): Text
    begin
        if Spelled = BlankTok then
            exit('');
        if ReadsAsBlank(Spelled) then
            exit(CopyStr(Spelled, 2));
        exit(Spelled);
    end;

    /// <summary>Adds a copy of each property of Source. Target must have none of their names.</summary>
    procedure AddProperties(var Target: JsonObject; Source: JsonObject)
    var
        Content: JsonToken;
        Name: Text;
    begin
        foreach Name in Source.Keys() do begin
            Source.Get(Name, Content);
            Target.Add(Name, Content.Clone());
        end;
    end;

    /// <summary>Adds a property whose value is null.</summary>
    procedure AddNull(var Target: JsonObject; Name: Text)
    var
        Nothing: JsonValue;
    begin
        Nothing.SetValueToNull();
        Target.Add(Name, Nothing);
    end;

    /// <summary>Adds a field's value by its type. An option or enum gives its name, never its caption.</summary>
    procedure AddField(var Target: JsonObject; Name: Text; Source: FieldRef)
    var
        Whole: Integer;
        Flag: Boolean;
        Day: Date;
    begin
        case Source.Type() of
            FieldType::Integer:
                begin
                    Whole := Source.Value();
                    Target.Add(Name, Whole);
                end;
            FieldType::Boolean:
                begin
                    Flag := Source.Value();
                    Target.Add(Name, Flag);
                end;
            FieldType::Date:
                begin
                    Day := Source.Value();
                    AddDate(Target, Name, Day);
                end;
            else
                Target.Add(Name, FieldText(Source));
        end;
    end;

    /// <summary>A field's value as text that does not depend on the user's language.</summary>
    procedure FieldText(Source: FieldRef): Text
    var
        Ordinal: Integer;
        Number: Decimal;
    begin
        case Source.Type() of
            FieldType::Option:
                begin
                    Ordinal := Source.Value();
                    exit(DelChr(Source.GetEnumValueNameFromOrdinalValue(Ordinal), '<>', ' '));
                end;
            FieldType::Decimal:
                begin
                    Number := Source.Value();
                    exit(DecimalText(Number));
                end;
        end;
        exit(Format(Source.Value(), 0, 9));
    end;

    /// <summary>The name of the value in an option or enum field of a record. The blank value gives ''.</summary>
    procedure OptionName(SourceRecord: Variant; FieldNumber: Integer): Text
    var
        RecRef: RecordRef;
    begin
        RecRef.GetTable(SourceRecord);
        exit(FieldText(RecRef.Field(FieldNumber)));
    end;

    /// <summary>A decimal with a point and no thousands separator.</summary>
    procedure DecimalText(Number: Decimal): Text
    begin
        exit(Format(Number, 0, 9));
    end;

    /// <summary>An ISO date, or '' for a blank one.</summary>
    procedure DateText(Day: Date): Text
    begin
        if Day = 0D then
            exit('');
        exit(Format(NormalDate(Day), 0, 9));
    end;

    /// <summary>A date formula in English, such as 2W.</summary>
    procedure FormulaText(Formula: DateFormula): Text
    begin
        exit(DelChr(Format(Formula, 0, 9), '=', '<>'));
    end;

    /// <summary>A list of texts as a JSON array.</summary>
    procedure TextArray(Texts: List of [Text]) Result: JsonArray
    var
        Entry: Text;
    begin
        foreach Entry in Texts do
            Result.Add(Entry);
    end;

    /// <summary>The code to show for a currency: blank becomes the local currency's code.</summary>
    procedure CurrencyName(CurrencyCode: Code[10]): Text
    var
        GeneralLedgerSetup: Record "General Ledger Setup";
    begin
        if CurrencyCode <> '' then
            exit(CurrencyCode);
        if LocalCurrency = '' then begin
            LocalCurrency := 'LCY';
            GeneralLedgerSetup.SetLoadFields("LCY Code");
            if GeneralLedgerSetup.Get() then
                if GeneralLedgerSetup."LCY Code" <> '' then
                    LocalCurrency := GeneralLedgerSetup."LCY Code";
        end;
        exit(LocalCurrency);
    end;

    /// <summary>The reverse of CurrencyName: the local currency's code becomes blank, as Business Central stores it.</summary>
    procedure StoredCurrency(CurrencyCode: Code[10]): Code[10]
    begin
        if CurrencyName(CurrencyCode) = CurrencyName('') then
            exit('');
        exit(CurrencyCode);
    end;

    local procedure ReadsAsBlank(Content: Text): Boolean
    begin
        exit(Content.StartsWith('[') and ('[' + DelChr(Content, '<', '[') = BlankTok));
    end;
}
