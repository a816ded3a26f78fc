namespace BCWebMCP.Test;

using Microsoft.Pricing.Calculation;

/// <summary>While bound, price lists are off, as in a company that has not turned on the new sales pricing experience.</summary>
codeunit 77371 "WMCP Test Old Prices"
{
    Access = Internal;
    EventSubscriberInstance = Manual;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::"Price Calculation Mgt.", OnIsExtendedPriceCalculationEnabled, '', false, false)]
    local procedure TurnPriceListsOff(var Result: Boolean)
    begin
        Result := false;
    end;
}
