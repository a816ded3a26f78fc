namespace Microsoft.Sales.History;

codeunit 315 "Sales Inv.-Printed"
{
    Permissions = tabledata "Sales Invoice Header" = m;
    TableNo = "Sales Invoice Header";

    trigger OnRun()
    begin
        Rec."No. Printed" += 1;
        Rec.Modify();
        Commit();
    end;
}
