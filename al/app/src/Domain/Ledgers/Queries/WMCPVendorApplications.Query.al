namespace BCWebMCP;

using Microsoft.Purchases.Payables;

/// <summary>The applications in force, each with the entry that it changed and the entry that was applied to that one.</summary>
query 77127 "WMCP Vendor Applications"
{
    QueryType = Normal;
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    elements
    {
        dataitem(Detail; "Detailed Vendor Ledg. Entry")
        {
            DataItemTableFilter = "Entry Type" = const(Application), Unapplied = const(false);

            column(OwnNo; "Vendor Ledger Entry No.") { }
            column(ApplyingNo; "Applied Vend. Ledger Entry No.") { }
            column(AmountLocal; "Amount (LCY)") { }
            filter(PartyNo; "Vendor No.") { }
            filter(AppliedOn; "Posting Date") { }

            dataitem(Own; "Vendor Ledger Entry")
            {
                DataItemLink = "Entry No." = Detail."Vendor Ledger Entry No.";
                SqlJoinType = InnerJoin;

                column(OwnPosted; "Posting Date") { }
                column(OwnDue; "Due Date") { }
                filter(OwnType; "Document Type") { }

                dataitem(Applying; "Vendor Ledger Entry")
                {
                    DataItemLink = "Entry No." = Detail."Applied Vend. Ledger Entry No.";
                    SqlJoinType = InnerJoin;

                    column(ApplyingPosted; "Posting Date") { }
                    column(ApplyingDue; "Due Date") { }
                    filter(ApplyingType; "Document Type") { }
                }
            }
        }
    }
}
