namespace Microsoft.Sales.Receivables;

codeunit 103 "Cust. Entry-Edit"
{
    TableNo = "Cust. Ledger Entry";

    trigger OnRun()
    var
        DetailedCustLedgEntry: Record "Detailed Cust. Ledg. Entry";
        Stored: Record "Cust. Ledger Entry";
    begin
        Stored.Get(Rec."Entry No.");
        if Stored.Open then begin
            Stored."On Hold" := Rec."On Hold";
            Stored."Due Date" := Rec."Due Date";
            DetailedCustLedgEntry.SetRange("Cust. Ledger Entry No.", Rec."Entry No.");
            DetailedCustLedgEntry.ModifyAll("Initial Entry Due Date", Rec."Due Date");
            Stored.Modify();
        end;
        Rec := Stored;
    end;

    procedure SetOnHold(var OnHoldCustLedgEntry: Record "Cust. Ledger Entry"; NewOnHold: Code[3])
    begin
        OnHoldCustLedgEntry."On Hold" := NewOnHold;
        OnHoldCustLedgEntry.Modify();
    end;
}
