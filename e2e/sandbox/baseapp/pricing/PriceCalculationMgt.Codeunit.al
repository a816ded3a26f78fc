namespace Microsoft.Pricing.Calculation;

/// Price lists are on unless a subscriber turns them off.
codeunit 7001 "Price Calculation Mgt."
{
    procedure IsExtendedPriceCalculationEnabled() FeatureEnabled: Boolean
    begin
        FeatureEnabled := true;
        OnIsExtendedPriceCalculationEnabled(FeatureEnabled);
    end;

    /// The stand-in has one way to price, and no setup for it.
    procedure RefreshSetup() Updated: Boolean
    begin
    end;

    [IntegrationEvent(false, false)]
    local procedure OnIsExtendedPriceCalculationEnabled(var Result: Boolean)
    begin
    end;
}
