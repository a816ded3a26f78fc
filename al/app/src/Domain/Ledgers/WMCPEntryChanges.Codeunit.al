namespace BCWebMCP;

using Microsoft.Sales.Receivables;

/// <summary>Tells the person what changed on a customer or vendor ledger entry, and what follows from it.</summary>
codeunit 77603 "WMCP Entry Changes"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        CustLedgerEntry: Record "Cust. Ledger Entry";
        Call: Codeunit "WMCP Call";
        Json: Codeunit "WMCP Json";
        IsCustomer: Boolean;
        CustomerHoldMsg: Label 'Reminders and finance charges normally leave out an entry that is on hold.';
        VendorHoldMsg: Label 'Payment suggestions leave out an entry that is on hold.';
        CustomerReleaseMsg: Label 'The entry counts for reminders and finance charges again.';
        VendorReleaseMsg: Label 'Warning: the entry can be suggested for payment again.';
        SalesInvoiceMsg: Label 'The posted invoice, if there is one, takes the new date too.';
        PurchaseInvoiceMsg: Label 'The posted invoice, if there is one, keeps its old due date.';
        ReminderMsg: Label 'The due date of the entry''s last reminder moves too.';
        EarlyMsg: Label 'Warning: the new due date is before the entry''s posting date.';

    /// <returns>A row for each field that differs.</returns>
    procedure Disclose(NewCall: Codeunit "WMCP Call"; var Before: RecordRef; var After: RecordRef) Changes: JsonArray
    var
        FieldValues: Codeunit "WMCP Field Values";
        Number: Integer;
    begin
        Call := NewCall;
        IsCustomer := After.Number() = Database::"Cust. Ledger Entry";
        foreach Number in FieldValues.PlainFields(After) do
            if Json.FieldText(After.Field(Number)) <> Json.FieldText(Before.Field(Number)) then begin
                Changes.Add(DiscloseField(Before.Field(Number), After.Field(Number)));
                // The fields that both tables have share their numbers.
                case Number of
                    CustLedgerEntry.FieldNo("On Hold"):
                        DiscloseHold(Json.FieldText(After.Field(Number)) <> '');
                    CustLedgerEntry.FieldNo("Due Date"):
                        DiscloseDueDate(After);
                end;
            end;
    end;

    local procedure DiscloseField(Before: FieldRef; After: FieldRef) Row: JsonObject
    var
        Display: Codeunit "WMCP Display";
    begin
        Call.Disclose(Display.Change(After, Display.ValueOf(Before)));
        Row.Add('field', After.Name());
        Row.Add('before', Json.SpelledText(Json.FieldText(Before)));
        Row.Add('after', Json.SpelledText(Json.FieldText(After)));
    end;

    local procedure DiscloseHold(IsHeld: Boolean)
    begin
        case true of
            IsCustomer and IsHeld:
                Call.Disclose(CustomerHoldMsg);
            IsCustomer:
                Call.Disclose(CustomerReleaseMsg);
            IsHeld:
                Call.Disclose(VendorHoldMsg);
            else
                Call.Disclose(VendorReleaseMsg);
        end;
    end;

    local procedure DiscloseDueDate(var Entry: RecordRef)
    var
        DueDate: Date;
        PostingDate: Date;
        ReminderLevel: Integer;
    begin
        if Json.FieldText(Entry.Field(CustLedgerEntry.FieldNo("Document Type"))) = 'Invoice' then
            if IsCustomer then
                Call.Disclose(SalesInvoiceMsg)
            else
                Call.Disclose(PurchaseInvoiceMsg);
        if IsCustomer then begin
            ReminderLevel := Entry.Field(CustLedgerEntry.FieldNo("Last Issued Reminder Level")).Value();
            if ReminderLevel > 0 then
                Call.Disclose(ReminderMsg);
        end;
        DueDate := Entry.Field(CustLedgerEntry.FieldNo("Due Date")).Value();
        PostingDate := Entry.Field(CustLedgerEntry.FieldNo("Posting Date")).Value();
        if DueDate < PostingDate then
            Call.Disclose(EarlyMsg);
    end;
}
