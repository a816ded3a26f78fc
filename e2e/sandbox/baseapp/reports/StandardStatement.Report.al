namespace Microsoft.Sales.Customer;

using Microsoft.Sales.Receivables;

report 1316 "Standard Statement"
{
    Caption = 'Customer Statement';

    dataset
    {
        dataitem(Customer; Customer)
        {
            column(Number; Customer."No.") { }
            column(Name; Customer.Name) { }
            column(Period; Format(FirstDay, 0, 9) + ' to ' + Format(LastDay, 0, 9)) { }
            column(Balance; Customer."Net Change (LCY)") { }

            // A customer with nothing to report is left out.
            trigger OnPreDataItem()
            var
                CustLedgerEntry: Record "Cust. Ledger Entry";
            begin
                if (FirstDay = 0D) or (LastDay < FirstDay) then
                    Error('The statement needs a period.');
                Customer.CopyFilter("No.", CustLedgerEntry."Customer No.");
                CustLedgerEntry.SetRange("Posting Date", 0D, LastDay);
                if CustLedgerEntry.IsEmpty() then
                    Customer.SetRange("No.", '');
                Customer.SetRange("Date Filter", 0D, LastDay);
            end;

            trigger OnAfterGetRecord()
            begin
                Customer."Last Statement No." += 1;
                Customer.Modify();
                Customer.CalcFields("Net Change (LCY)");
            end;
        }
    }

    var
        FirstDay: Date;
        LastDay: Date;

    procedure InitializeRequest(NewPrintEntriesDue: Boolean; NewPrintAllHavingEntry: Boolean; NewPrintAllHavingBal: Boolean; NewPrintReversedEntries: Boolean; NewPrintUnappliedEntries: Boolean; NewIncludeAgingBand: Boolean; NewPeriodLength: Text[30]; NewDateChoice: Option "Due Date","Posting Date"; NewLogInteraction: Boolean; NewStartDate: Date; NewEndDate: Date)
    begin
        FirstDay := NewStartDate;
        LastDay := NewEndDate;
    end;
}
