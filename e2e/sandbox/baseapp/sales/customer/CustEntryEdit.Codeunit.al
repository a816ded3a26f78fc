namespace Microsoft.Sales.Receivables;

using Microsoft.Sales.Customer;
using Microsoft.Sales.History;

/// Saves an entry whole, so a stale one overwrites what others changed. A dispute status can force a hold.
codeunit 103 "Cust. Entry-Edit"
{
    TableNo = "Cust. Ledger Entry";
    Permissions = tabledata "Cust. Ledger Entry" = m, tabledata "Detailed Cust. Ledg. Entry" = m, tabledata "Sales Invoice Header" = m;

    trigger OnRun()
    var
        Detail: Record "Detailed Cust. Ledg. Entry";
        Dispute: Record "Dispute Status";
        Invoice: Record "Sales Invoice Header";
    begin
        if Rec."Dispute Status" <> '' then
            if Dispute.Get(Rec."Dispute Status") and Dispute."Overwrite on hold" then
                Rec."On Hold" := 'X';
        Rec.Modify();
        Detail.SetRange("Cust. Ledger Entry No.", Rec."Entry No.");
        Detail.ModifyAll("Initial Entry Due Date", Rec."Due Date");
        if (Rec."Document Type" = Rec."Document Type"::Invoice) and Invoice.Get(Rec."Document No.") then begin
            Invoice."Due Date" := Rec."Due Date";
            Invoice.Modify();
        end;
    end;
}
