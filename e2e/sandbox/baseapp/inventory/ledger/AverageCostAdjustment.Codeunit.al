namespace Microsoft.Inventory.Costing;

using Microsoft.Inventory.Item;
using Microsoft.Inventory.Ledger;
using Microsoft.Inventory.Posting;
using Microsoft.Inventory.Setup;

/// Brings the invoiced sales of Average-cost items to the average of all that came in. No other cost is adjusted.
codeunit 99050 "Average Cost Adjustment"
{
    Access = Internal;

    /// As with concurrent inventory posting, where the real adjustment passes over the entries of a preview.
    procedure AdjustAfterPosting(PreviewMode: Boolean)
    var
        InventorySetup: Record "Inventory Setup";
        Item: Record Item;
    begin
        InventorySetup.Get();
        if PreviewMode or (InventorySetup."Automatic Cost Adjustment" = InventorySetup."Automatic Cost Adjustment"::Never) then
            exit;
        Item.SetRange("Costing Method", Item."Costing Method"::Average);
        if Item.FindSet() then
            repeat
                Adjust(Item);
            until Item.Next() = 0;
    end;

    local procedure Adjust(Item: Record Item)
    var
        Entry: Record "Item Ledger Entry";
        ItemValuePosting: Codeunit "Item Value Posting";
        Cost: Decimal;
        Quantity: Decimal;
    begin
        Entry.SetRange("Item No.", Item."No.");
        Entry.SetRange("Completely Invoiced", true);
        Entry.SetRange(Positive, true);
        Entry.SetAutoCalcFields("Cost Amount (Actual)");
        if not Entry.FindSet() then
            exit;
        repeat
            Cost += Entry."Cost Amount (Actual)";
            Quantity += Entry.Quantity;
        until Entry.Next() = 0;
        Entry.SetRange(Positive, false);
        Entry.SetRange("Entry Type", Entry."Entry Type"::Sale);
        if Entry.FindSet() then
            repeat
                ItemValuePosting.PostAdjustment(Entry, Item, Round(Entry.Quantity * Cost / Quantity) - Entry."Cost Amount (Actual)");
            until Entry.Next() = 0;
    end;
}
