namespace BCWebMCP;

using Microsoft.Inventory.Item;
using Microsoft.Inventory.Item.Catalog;
using Microsoft.Inventory.Item.Substitution;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;

/// <summary>The master data that hangs on a customer's or an item's card. An empty list is left out, like a blank field.</summary>
codeunit 77249 "WMCP Related Lists"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Json: Codeunit "WMCP Json";

    /// <summary>The default comes first, so that it is never cut off.</summary>
    procedure AddShipToAddresses(Customer: Record Customer; Gaps: Codeunit "WMCP Gaps"; var Data: JsonObject)
    var
        ShipTo: Record "Ship-to Address";
        Rows: JsonArray;
    begin
        ShipTo.SecurityFiltering(SecurityFilter::Filtered);
        ShipTo.SetRange("Customer No.", Customer."No.");
        if not Gaps.CanSum('shipToAddresses', ShipTo) then
            exit;
        if ShipTo.Get(Customer."No.", Customer."Ship-to Code") then
            Rows.Add(AddressOf(ShipTo, true));
        if ShipTo.FindSet() then
            repeat
                if ShipTo.Code <> Customer."Ship-to Code" then begin
                    if IsFull(Rows, 'shipToAddresses', ShipTo, Gaps) then
                        break;
                    Rows.Add(AddressOf(ShipTo, false));
                end;
            until ShipTo.Next() = 0;
        AddUnlessEmpty(Data, 'shipToAddresses', Rows);
    end;

    procedure AddOfItem(Call: Codeunit "WMCP Call"; Item: Record Item; Gaps: Codeunit "WMCP Gaps"; var Data: JsonObject)
    begin
        AddUnits(Item, Gaps, Data);
        AddVariants(Item, Gaps, Data);
        if Call.IsConfined() then begin
            Gaps.NoteMissing('substitutes, vendor', 'Left out: this agent is confined to the open record.');
            exit;
        end;
        AddSubstitutes(Item, Gaps, Data);
        if Item."Vendor No." <> '' then
            AddVendor(Call, Item, Gaps, Data);
    end;

    local procedure AddressOf(ShipTo: Record "Ship-to Address"; IsDefault: Boolean) Row: JsonObject
    begin
        Json.AddIfFilled(Row, 'shipToCode', ShipTo.Code);
        Row.Add('isDefault', IsDefault);
        Json.AddIfFilled(Row, 'name', ShipTo.Name);
        Json.AddIfFilled(Row, 'name2', ShipTo."Name 2");
        Json.AddIfFilled(Row, 'address', ShipTo.Address);
        Json.AddIfFilled(Row, 'address2', ShipTo."Address 2");
        Json.AddIfFilled(Row, 'postCode', ShipTo."Post Code");
        Json.AddIfFilled(Row, 'city', ShipTo.City);
        Json.AddIfFilled(Row, 'county', ShipTo.County);
        Json.AddIfFilled(Row, 'countryCode', ShipTo."Country/Region Code");
        Json.AddIfFilled(Row, 'contact', ShipTo.Contact);
        Json.AddIfFilled(Row, 'phone', ShipTo."Phone No.");
        Json.AddIfFilled(Row, 'locationCode', ShipTo."Location Code");
    end;

    local procedure AddUnits(Item: Record Item; Gaps: Codeunit "WMCP Gaps"; var Data: JsonObject)
    var
        ItemUnit: Record "Item Unit of Measure";
        Rows: JsonArray;
        Row: JsonObject;
    begin
        ItemUnit.SecurityFiltering(SecurityFilter::Filtered);
        ItemUnit.SetRange("Item No.", Item."No.");
        if not Gaps.CanSum('units', ItemUnit) then
            exit;
        if ItemUnit.FindSet() then
            repeat
                if IsFull(Rows, 'units', ItemUnit, Gaps) then
                    break;
                Clear(Row);
                Json.AddIfFilled(Row, 'unit', ItemUnit.Code);
                Json.AddQuantity(Row, 'holds', ItemUnit."Qty. per Unit of Measure", Item."Base Unit of Measure");
                Rows.Add(Row);
            until ItemUnit.Next() = 0;
        AddUnlessEmpty(Data, 'units', Rows);
    end;

    local procedure AddVariants(Item: Record Item; Gaps: Codeunit "WMCP Gaps"; var Data: JsonObject)
    var
        ItemVariant: Record "Item Variant";
        Rows: JsonArray;
        Row: JsonObject;
    begin
        ItemVariant.SecurityFiltering(SecurityFilter::Filtered);
        ItemVariant.SetRange("Item No.", Item."No.");
        if not Gaps.CanSum('variants', ItemVariant) then
            exit;
        if ItemVariant.FindSet() then
            repeat
                if IsFull(Rows, 'variants', ItemVariant, Gaps) then
                    break;
                Clear(Row);
                Json.AddIfFilled(Row, 'variantCode', ItemVariant.Code);
                Json.AddIfFilled(Row, 'description', ItemVariant.Description);
                AddBlocks(Row, ItemVariant.Blocked, ItemVariant."Sales Blocked", ItemVariant."Purchasing Blocked");
                Rows.Add(Row);
            until ItemVariant.Next() = 0;
        AddUnlessEmpty(Data, 'variants', Rows);
    end;

    local procedure AddSubstitutes(Item: Record Item; Gaps: Codeunit "WMCP Gaps"; var Data: JsonObject)
    var
        Substitution: Record "Item Substitution";
        Rows: JsonArray;
        Row: JsonObject;
        HidesAny: Boolean;
    begin
        Substitution.SecurityFiltering(SecurityFilter::Filtered);
        Substitution.SetRange(Type, Substitution.Type::Item);
        Substitution.SetRange("No.", Item."No.");
        if not Gaps.CanSum('substitutes', Substitution) then
            exit;
        if Substitution.FindSet() then
            repeat
                if IsFull(Rows, 'substitutes', Substitution, Gaps) then
                    break;
                if DescribeSubstitute(Substitution, Row) then
                    Rows.Add(Row)
                else
                    HidesAny := true;
            until Substitution.Next() = 0;
        if HidesAny then
            Gaps.NoteIncomplete('substitutes', 'Only the items that this user may see.');
        AddUnlessEmpty(Data, 'substitutes', Rows);
    end;

    /// <returns>False if the user does not see the substitute.</returns>
    local procedure DescribeSubstitute(Substitution: Record "Item Substitution"; var Row: JsonObject): Boolean
    var
        Substitute: Record Item;
    begin
        Clear(Row);
        Json.AddIfFilled(Row, 'forVariantCode', Substitution."Variant Code");
        if Substitution."Substitute Type" <> Substitution."Substitute Type"::Item then begin
            Json.AddIfFilled(Row, 'catalogItemNo', Substitution."Substitute No.");
            Row.Add('description', Substitution.Description);
            exit(true);
        end;
        Substitute.SecurityFiltering(SecurityFilter::Filtered);
        if not Substitute.Get(Substitution."Substitute No.") then
            exit(false);
        Json.AddIfFilled(Row, 'itemNo', Substitute."No.");
        Json.AddIfFilled(Row, 'variantCode', Substitution."Substitute Variant Code");
        Row.Add('description', Substitute.Description);
        AddBlocks(Row, Substitute.Blocked, Substitute."Sales Blocked", Substitute."Purchasing Blocked");
        exit(true);
    end;

    local procedure AddVendor(Call: Codeunit "WMCP Call"; Item: Record Item; Gaps: Codeunit "WMCP Gaps"; var Data: JsonObject)
    var
        Vendor: Record Vendor;
        Row: JsonObject;
    begin
        if not Call.MayReach(Database::Vendor) then begin
            Gaps.NoteMissing('vendor', 'Left out: the record type vendor is turned off.');
            exit;
        end;
        if not Gaps.CanRead('vendor', Database::Vendor) then
            exit;
        Vendor.SecurityFiltering(SecurityFilter::Filtered);
        if not Vendor.Get(Item."Vendor No.") then begin
            Gaps.NoteMissing('vendor', 'Left out: this user does not see that vendor.');
            exit;
        end;
        Json.AddIfFilled(Row, 'no', Vendor."No.");
        Row.Add('name', Vendor.Name);
        Row.Add('blocked', Json.OptionName(Vendor, Vendor.FieldNo(Blocked)));
        AddVendorsTerms(Item, Vendor, Gaps, Row);
        Data.Add('vendor', Row);
    end;

    // The vendor's catalogue comes before the item's card, and that before the vendor's.
    local procedure AddVendorsTerms(Item: Record Item; Vendor: Record Vendor; Gaps: Codeunit "WMCP Gaps"; var Row: JsonObject)
    var
        ItemVendor: Record "Item Vendor";
    begin
        ItemVendor.SecurityFiltering(SecurityFilter::Filtered);
        ItemVendor.SetRange("Vendor No.", Vendor."No.");
        ItemVendor.SetRange("Item No.", Item."No.");
        ItemVendor.SetRange("Variant Code", '');
        if not Gaps.CanSum('vendor.vendorItemNo, vendor.leadTime', ItemVendor) then
            exit;
        if not ItemVendor.FindFirst() then
            ItemVendor.Init();
        Json.AddIfFilled(Row, 'vendorItemNo', FirstFilled(ItemVendor."Vendor Item No.", Item."Vendor Item No."));
        Json.AddIfFilled(Row, 'leadTime', FirstFilled(Json.FormulaText(ItemVendor."Lead Time Calculation"),
            FirstFilled(Json.FormulaText(Item."Lead Time Calculation"), Json.FormulaText(Vendor."Lead Time Calculation"))));
    end;

    local procedure FirstFilled(First: Text; Second: Text): Text
    begin
        if First <> '' then
            exit(First);
        exit(Second);
    end;

    local procedure AddBlocks(var Row: JsonObject; Blocked: Boolean; SalesBlocked: Boolean; PurchasingBlocked: Boolean)
    begin
        Row.Add('blocked', Blocked);
        if SalesBlocked then
            Row.Add('salesBlocked', true);
        if PurchasingBlocked then
            Row.Add('purchasingBlocked', true);
    end;

    /// <summary>Ask when there is another row to add: true also notes that the list is cut short.</summary>
    local procedure IsFull(Rows: JsonArray; ListName: Text; Source: Variant; Gaps: Codeunit "WMCP Gaps"): Boolean
    var
        AllRows: RecordRef;
    begin
        if Rows.Count() < 25 then
            exit(false);
        AllRows.GetTable(Source);
        AllRows.SecurityFiltering(SecurityFilter::Filtered);
        Gaps.NoteIncomplete(ListName, 'Only the first 25 of ' + Format(AllRows.Count(), 0, 9) + '. The person can see the rest from the card.');
        exit(true);
    end;

    local procedure AddUnlessEmpty(var Data: JsonObject; ListName: Text; Rows: JsonArray)
    begin
        if Rows.Count() > 0 then
            Data.Add(ListName, Rows);
    end;
}
