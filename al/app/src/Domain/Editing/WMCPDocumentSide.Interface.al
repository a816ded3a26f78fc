namespace BCWebMCP;

/// <summary>The Base Application calls that differ between sales and purchases. Header is an unposted document.</summary>
interface "WMCP Document Side"
{
    Access = Internal;

    /// <summary>Raises an error if either party is blocked for this kind of document.</summary>
    procedure CheckParties(var Header: RecordRef);

    /// <summary>Does for a saved line what the document's page would, and the table does not.</summary>
    procedure CompleteLine(var Line: RecordRef; IsNew: Boolean; Warnings: List of [Text]);

    procedure ApplyInvoiceDiscount(var Header: RecordRef);

    /// <summary>Discloses the credit warning that Business Central gives only for typed input.</summary>
    procedure WarnOfCredit(Call: Codeunit "WMCP Call"; var Header: RecordRef; TotalLCY: Decimal);

    procedure Release(var Header: RecordRef);

    procedure Reopen(var Header: RecordRef);

    procedure HasApprovalWorkflow(var Header: RecordRef): Boolean;

    procedure RequestApproval(var Header: RecordRef);

    /// <summary>Does not ask whose request it is.</summary>
    procedure CancelApproval(var Header: RecordRef);

    procedure AsksToArchiveQuotes(): Boolean;

    /// <summary>Deletes the quote, and puts the new order in Header.</summary>
    procedure MakeOrder(Call: Codeunit "WMCP Call"; var Header: RecordRef);

    /// <summary>Raises an error for a missing approval, an open prepayment or a record restriction. It writes nothing.</summary>
    procedure CheckApproval(var Header: RecordRef);

    /// <summary>True and false: the user may not invoice. True and true: must invoice. False and false: free choice.</summary>
    procedure GetPostingPolicy(var MustMove: Boolean; var MustInvoice: Boolean);

    /// <returns>What posting would stop to ask the person about, or ''.</returns>
    procedure PostingQuestion(var Header: RecordRef): Text;

    procedure UsesJobQueue(): Boolean;

    /// <returns>Why posting would fail. Needs no write transaction to be open.</returns>
    procedure Preview(var Header: RecordRef): List of [Text];

    /// <summary>Posts as the header's flags say, without a commit, and does what a credit memo's page does afterwards.</summary>
    procedure Post(var Header: RecordRef);
}
