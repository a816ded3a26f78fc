namespace Microsoft.Projects.Project.Posting;

using Microsoft.Projects.Project.Planning;
using Microsoft.Sales.Document;

codeunit 1001 "Job Post-Line"
{
    procedure TestSalesLine(var SalesLine: Record "Sales Line")
    var
        PlanningLine: Record "Job Planning Line";
    begin
        if SalesLine."Job Contract Entry No." = 0 then
            exit;
        PlanningLine.SetRange("Job Contract Entry No.", SalesLine."Job Contract Entry No.");
        if PlanningLine.FindFirst() then
            Error('The line belongs to project %1.', PlanningLine."Job No.");
    end;
}
