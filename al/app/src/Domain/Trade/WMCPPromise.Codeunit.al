namespace BCWebMCP;

using Microsoft.Inventory.Availability;

/// <summary>Whether a quantity can be promised, and what that promise would lean on or take away.</summary>
codeunit 77197 "WMCP Promise"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        TempLaterDay: Record "Availability at Date" temporary;
        Json: Codeunit "WMCP Json";
        Request: Codeunit "WMCP Item Request";
        Stock: Codeunit "WMCP Stock";
        AskedDay: Date;
        Available: Decimal;
        WhyNoLaterDays: Text;

    /// <summary>NewAvailable is what NewStock can promise on Day, in base units.</summary>
    procedure Start(NewStock: Codeunit "WMCP Stock"; NewRequest: Codeunit "WMCP Item Request"; Day: Date; NewAvailable: Decimal)
    begin
        Stock := NewStock;
        Request := NewRequest;
        AskedDay := Day;
        Available := NewAvailable;
        if not Stock.SeesAllDates() then begin
            WhyNoLaterDays := 'Left out: a security filter hides some of this item''s later supply or demand.';
            exit;
        end;
        // This reads the lines themselves, which takes more permissions than their sums.
        if not Stock.TryGetLaterDays(TempLaterDay) then
            WhyNoLaterDays := 'Left out: ' + GetLastErrorText();
    end;

    procedure AddOutlook(Gaps: Codeunit "WMCP Gaps"; var Data: JsonObject)
    begin
        Request.AddUnlessZero(Data, 'lateReceipts', Stock.LateReceipts(AskedDay));
        if WhyNoLaterDays <> '' then begin
            Gaps.NoteMissing('laterReceipts, neededLater, takesFromLaterDemand, earliestDate', WhyNoLaterDays);
            exit;
        end;
        Request.AddUnlessZero(Data, 'laterReceipts', Stock.LaterReceipts());
        Request.AddUnlessZero(Data, 'neededLater', Available - Lowest());
    end;

    procedure AddAnswer(var Data: JsonObject)
    var
        Needed: Decimal;
        Day: Date;
    begin
        Needed := Request.GetBaseQuantity();
        Data.Add('isAvailable', Available >= Needed);
        Day := AskedDay;
        if Available < Needed then begin
            if WhyNoLaterDays <> '' then
                exit;
            Day := FirstDayFor(Needed);
            Json.AddDate(Data, 'earliestDate', Day);
            if Day = 0D then
                exit;
        end;
        if AvailableOn(Day) - Stock.LateReceipts(Day) < Needed then
            Data.Add('reliesOnLateSupply', true);
        if (Day = AskedDay) and (WhyNoLaterDays = '') and (Lowest() < Needed) then
            Data.Add('takesFromLaterDemand', true);
    end;

    /// <returns>The first later day from which the quantity stays available, or 0D.</returns>
    local procedure FirstDayFor(Needed: Decimal) Day: Date
    var
        Balance: Decimal;
    begin
        Balance := Available;
        Day := 0D;
        if TempLaterDay.FindSet() then
            repeat
                Balance += NetChange();
                if Balance < Needed then
                    Day := 0D
                else
                    if Day = 0D then
                        Day := TempLaterDay."Period Start";
            until TempLaterDay.Next() = 0;
    end;

    local procedure AvailableOn(Day: Date) Balance: Decimal
    begin
        Balance := Available;
        if TempLaterDay.FindSet() then
            repeat
                if TempLaterDay."Period Start" <= Day then
                    Balance += NetChange();
            until TempLaterDay.Next() = 0;
    end;

    // Business Central's own look-ahead stops at the next receipt, and misses a larger order behind it.
    local procedure Lowest() Result: Decimal
    var
        Balance: Decimal;
    begin
        Balance := Available;
        Result := Available;
        if TempLaterDay.FindSet() then
            repeat
                Balance += NetChange();
                if Balance < Result then
                    Result := Balance;
            until TempLaterDay.Next() = 0;
    end;

    local procedure NetChange(): Decimal
    begin
        exit(TempLaterDay."Scheduled Receipt" - TempLaterDay."Gross Requirement");
    end;
}
