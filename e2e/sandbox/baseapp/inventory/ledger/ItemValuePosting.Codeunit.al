namespace Microsoft.Inventory.Posting;

using Microsoft.Finance.GeneralLedger.Journal;
using Microsoft.Finance.GeneralLedger.Posting;
using Microsoft.Finance.GeneralLedger.Setup;
using Microsoft.Foundation.UOM;
using Microsoft.Inventory.Item;
using Microsoft.Inventory.Journal;
using Microsoft.Inventory.Ledger;
using Microsoft.Inventory.Setup;

/// Values an item ledger entry: as expected until it is invoiced, and then as actual.
codeunit 99005 "Item Value Posting"
{
    Access = Internal;

    /// The line's quantities are signed as the ledger's.
    procedure Post(Line: Record "Item Journal Line"; Entry: Record "Item Ledger Entry"; Item: Record Item)
    var
        Invoiced: Decimal;
    begin
        Invoiced := Line."Invoiced Quantity";
        if (Line.Quantity <> 0) and (Line.Quantity <> Invoiced) then begin
            InsertValue(Line, Entry, Item, Line.Quantity, 0);
            Line.Quantity := 0;
        end;
        if Invoiced = 0 then
            exit;
        Line.SwitchToInvoice();
        InsertValue(Line, Entry, Item, Line.Quantity - Invoiced, Invoiced);
        if (Line."Entry Type" = Line."Entry Type"::Purchase) and (Invoiced > 0) then begin
            Item."Last Direct Cost" := Round(Line."Unit Cost" / Line."Qty. per Unit of Measure", 0.00001);
            Item.Modify();
        end;
    end;

    procedure PostAdjustment(Entry: Record "Item Ledger Entry"; Item: Record Item; Cost: Decimal)
    var
        ValueEntry: Record "Value Entry";
        Line: Record "Item Journal Line";
    begin
        if Cost = 0 then
            exit;
        Line."Entry Type" := Entry."Entry Type";
        Line."Posting Date" := Entry."Posting Date";
        Line."Document No." := Entry."Document No.";
        Line."Location Code" := Entry."Location Code";
        Line."Gen. Prod. Posting Group" := Item."Gen. Prod. Posting Group";
        StartValue(ValueEntry, Line, Entry);
        ValueEntry.Adjustment := true;
        ValueEntry."Cost Amount (Actual)" := Cost;
        PostCost(ValueEntry, Line, Item);
        ValueEntry.Insert(true);
    end;

    local procedure InsertValue(Line: Record "Item Journal Line"; Entry: Record "Item Ledger Entry"; Item: Record Item; Expected: Decimal; Invoiced: Decimal)
    var
        ValueEntry: Record "Value Entry";
        UOMMgt: Codeunit "Unit of Measure Management";
    begin
        StartValue(ValueEntry, Line, Entry);
        ValueEntry."Item Ledger Entry Quantity" := UOMMgt.CalcBaseQty(Line.Quantity, Line."Qty. per Unit of Measure");
        ValueEntry."Invoiced Quantity" := UOMMgt.CalcBaseQty(Invoiced, Line."Qty. per Unit of Measure");
        ValueEntry."Expected Cost" := Invoiced = 0;
        ValueEntry."Valued Quantity" := ValueEntry."Invoiced Quantity";
        if Invoiced = 0 then
            ValueEntry."Valued Quantity" := Entry.Quantity;
        ValueEntry."Cost per Unit" := Round(Line."Unit Cost" / Line."Qty. per Unit of Measure", 0.00001);
        if Item.IsInventoriableType() then begin
            ValueEntry."Cost Amount (Expected)" := Round(Expected * Line."Unit Cost");
            ValueEntry."Cost Amount (Actual)" := Round(Invoiced * Line."Unit Cost");
            PostCost(ValueEntry, Line, Item);
        end else
            ValueEntry."Cost Amount (Non-Invtbl.)" := Round(Invoiced * Line."Unit Cost");
        if Line."Entry Type" = Line."Entry Type"::Sale then begin
            ValueEntry."Sales Amount (Expected)" := -Round(Expected * Line."Unit Amount");
            ValueEntry."Sales Amount (Actual)" := -Round(Invoiced * Line."Unit Amount");
        end;
        if Line."Entry Type" = Line."Entry Type"::Purchase then
            ValueEntry."Purchase Amount (Actual)" := Round(Invoiced * Line."Unit Amount");
        ValueEntry.Insert(true);
    end;

    local procedure StartValue(var ValueEntry: Record "Value Entry"; Line: Record "Item Journal Line"; Entry: Record "Item Ledger Entry")
    var
        LastValueEntry: Record "Value Entry";
    begin
        ValueEntry."Entry No." := 1;
        if LastValueEntry.FindLast() then
            ValueEntry."Entry No." += LastValueEntry."Entry No.";
        ValueEntry."Item Ledger Entry No." := Entry."Entry No.";
        ValueEntry."Item Ledger Entry Type" := Entry."Entry Type";
        ValueEntry."Item No." := Entry."Item No.";
        ValueEntry."Variant Code" := Entry."Variant Code";
        ValueEntry."Location Code" := Entry."Location Code";
        ValueEntry."Source Type" := Entry."Source Type";
        ValueEntry."Source No." := Entry."Source No.";
        ValueEntry."Posting Date" := Line."Posting Date";
        ValueEntry."Document Type" := Line."Document Type";
        ValueEntry."Document No." := Line."Document No.";
        ValueEntry."Document Line No." := Line."Document Line No.";
    end;

    local procedure PostCost(var ValueEntry: Record "Value Entry"; Line: Record "Item Journal Line"; Item: Record Item)
    var
        InventorySetup: Record "Inventory Setup";
        InventoryPostingSetup: Record "Inventory Posting Setup";
        GenJournalLine: Record "Gen. Journal Line";
        GLWriter: Codeunit "G/L Writer";
    begin
        Item.TestField("Inventory Posting Group");
        InventorySetup.Get();
        if not InventorySetup."Automatic Cost Posting" or (ValueEntry."Cost Amount (Actual)" = 0) then
            exit;
        InventoryPostingSetup.Get(Line."Location Code", Item."Inventory Posting Group");
        InventoryPostingSetup.TestField("Inventory Account");
        GenJournalLine."Posting Date" := Line."Posting Date";
        GenJournalLine."Document No." := Line."Document No.";
        GenJournalLine.Description := 'Cost of item ' + Item."No.";
        GLWriter.Start();
        GLWriter.Add(GenJournalLine, InventoryPostingSetup."Inventory Account", ValueEntry."Cost Amount (Actual)", 0);
        GLWriter.Add(GenJournalLine, BalancingAccount(Line), -ValueEntry."Cost Amount (Actual)", 0);
        ValueEntry."Cost Posted to G/L" := ValueEntry."Cost Amount (Actual)";
    end;

    local procedure BalancingAccount(Line: Record "Item Journal Line"): Code[20]
    var
        Accounts: Record "General Posting Setup";
    begin
        Accounts.Get(Line."Gen. Bus. Posting Group", Line."Gen. Prod. Posting Group");
        if Line."Entry Type" = Line."Entry Type"::Sale then begin
            Accounts.TestField("COGS Account");
            exit(Accounts."COGS Account");
        end;
        if Line."Entry Type" = Line."Entry Type"::Purchase then begin
            Accounts.TestField("Direct Cost Applied Account");
            exit(Accounts."Direct Cost Applied Account");
        end;
        Accounts.TestField("Inventory Adjmt. Account");
        exit(Accounts."Inventory Adjmt. Account");
    end;
}
