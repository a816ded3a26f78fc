namespace BCWebMCP.Test;

using Microsoft.Pricing.Calculation;

/// <summary>Turns price lists on or off for as long as this instance lives, whatever the company has chosen.</summary>
codeunit 77371 "WMCP Test Pricing"
{
    Access = Internal;
    EventSubscriberInstance = Manual;

    var
        Bound: Boolean;
        PriceListsAreOn: Boolean;

    procedure UsePriceLists(TurnOn: Boolean)
    var
        PriceCalculationMgt: Codeunit "Price Calculation Mgt.";
    begin
        PriceListsAreOn := TurnOn;
        if not Bound then
            Bound := BindSubscription(this);
        PriceCalculationMgt.RefreshSetup();
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::"Price Calculation Mgt.", OnIsExtendedPriceCalculationEnabled, '', false, false)]
    local procedure SayWhetherPriceListsAreOn(var Result: Boolean)
    begin
        Result := PriceListsAreOn;
    end;
}
