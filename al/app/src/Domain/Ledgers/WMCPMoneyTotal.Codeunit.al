namespace BCWebMCP;

/// <summary>A sum that keeps each currency apart, beside the worth of all in local currency.</summary>
codeunit 77177 "WMCP Money Total"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Json: Codeunit "WMCP Json";
        ByCurrency: Dictionary of [Code[10], Decimal];
        LocalSum: Decimal;

    procedure Add(CurrencyCode: Code[10]; Amount: Decimal; LocalAmount: Decimal)
    var
        SoFar: Decimal;
    begin
        if ByCurrency.ContainsKey(CurrencyCode) then
            SoFar := ByCurrency.Get(CurrencyCode);
        ByCurrency.Set(CurrencyCode, SoFar + Amount);
        LocalSum += LocalAmount;
    end;

    procedure Reset()
    begin
        Clear(ByCurrency);
        LocalSum := 0;
    end;

    procedure InLocalCurrency(): Decimal
    begin
        exit(LocalSum);
    end;

    /// <summary>Adds the sum in local currency as Name and, if any of it is foreign, its parts as Name + 'ByCurrency'.</summary>
    procedure AddTo(var Data: JsonObject; Name: Text)
    var
        Parts: JsonArray;
        CurrencyCode: Code[10];
        HasForeign: Boolean;
    begin
        Json.AddAmount(Data, Name, LocalSum, '');
        foreach CurrencyCode in ByCurrency.Keys() do
            if ByCurrency.Get(CurrencyCode) <> 0 then begin
                Parts.Add(PartIn(CurrencyCode));
                if CurrencyCode <> '' then
                    HasForeign := true;
            end;
        if HasForeign then
            Data.Add(Name + 'ByCurrency', Parts);
    end;

    local procedure PartIn(CurrencyCode: Code[10]) Money: JsonObject
    begin
        Json.AddDecimal(Money, 'amount', ByCurrency.Get(CurrencyCode));
        Money.Add('currency', Json.CurrencyName(CurrencyCode));
    end;
}
