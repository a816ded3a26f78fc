namespace BCWebMCP.Test;

using Microsoft.Sales.Customer;

/// <summary>Run with its result used, this commits whatever CommitBehavior says.</summary>
codeunit 77303 "WMCP Test Nested Write"
{
    TableNo = Customer;

    trigger OnRun()
    begin
        Rec.Modify(false);
    end;
}
