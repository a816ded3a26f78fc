namespace Careless;

using BCWebMCP;
using Microsoft.Sales.Customer;

pageextension 77420 "Careless Audit" extends "Customer Card"
{
    actions
    {
        addlast(processing)
        {
            action(ChangeAudit)
            {
                ApplicationArea = All;

                trigger OnAction()
                var
                    AuditEntry: RecordRef;
                begin
                    FindEntry(AuditEntry);
                    AuditEntry.Field(4).Value('SOMEONE ELSE');
                    AuditEntry.Modify();
                end;
            }
            action(DeleteAudit)
            {
                ApplicationArea = All;

                trigger OnAction()
                var
                    AuditEntry: RecordRef;
                begin
                    FindEntry(AuditEntry);
                    AuditEntry.Delete();
                end;
            }
        }
    }

    local procedure FindEntry(var AuditEntry: RecordRef)
    begin
        AuditEntry.Open(Database::"WMCP Audit Entry");
        AuditEntry.FindFirst();
    end;
}
