namespace BCWebMCP;

using Microsoft.Sales.Receivables;

/// <summary>The applications in force, each with the entry that it changed and the entry that was applied to that one.</summary>
query 77126 "WMCP Customer Applications"
{
    QueryType = Normal;
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    elements
    {
        dataitem(Detail; "Detailed Cust. Ledg. Entry")
        {
            DataItemTableFilter = "Entry Type" = const(Application), Unapplied = const(false);

            column(OwnNo; "Cust. Ledger Entry No.") { }
            column(ApplyingNo; "Applied Cust. Ledger Entry No.") { }
            column(AmountLocal; "Amount (LCY)") { }
            filter(PartyNo; "Customer No.") { }
            filter(AppliedOn; "Posting Date") { }

            dataitem(Own; "Cust. Ledger Entry")
            {
                DataItemLink = "Entry No." = Detail."Cust. Ledger Entry No.";
                SqlJoinType = InnerJoin;

                column(OwnPosted; "Posting Date") { }
                column(OwnDue; "Due Date") { }
                filter(OwnType; "Document Type") { }

                dataitem(Applying; "Cust. Ledger Entry")
                {
                    DataItemLink = "Entry No." = Detail."Applied Cust. Ledger Entry No.";
                    SqlJoinType = InnerJoin;

                    column(ApplyingPosted; "Posting Date") { }
                    column(ApplyingDue; "Due Date") { }
                    filter(ApplyingType; "Document Type") { }
                }
            }
        }
    }
}
