namespace Library.Books;

table 1 Book
{
    fields
    {
        field(1; "No."; Code[20]) { ToolTip = 'The number.'; }
        field(2; Title; Text[50]) { }
        field(3; Price; Decimal) { }
        field(4; Genre; Enum Genre) { }
        field(5; Published; Date) { }
        field(6; Binding; Option) { OptionMembers = " ",Paper,"Hard Cover"; }
        field(7; Loans; Integer) { FieldClass = FlowField; CalcFormula = count(Loan where("Book No." = field("No."))); }
        field(8; "Date Filter"; Date) { FieldClass = FlowFilter; }
        field(9; Cover; Blob) { }
        field(10; Shelf; Code[10]) { Access = Internal; }
        field(11; Edition; Integer) { ObsoleteState = Pending; ObsoleteReason = 'Use Published.'; }
        field(12; Print; Integer) { ObsoleteState = Removed; }
    }
    keys { key(PK; "No.") { Clustered = true; } }
}

table 2 Loan
{
    fields
    {
        field(1; "Entry No."; Integer) { }
        field(2; "Book No."; Code[20]) { TableRelation = Book; }
        field(3; Due; Date) { }
        field(4; Fee; Decimal) { }
        field(5; Genre; Enum Genre) { }
    }
}

enum 1 Genre
{
    Extensible = true;
    value(0; Novel) { }
    value(5; "Short Story") { }
}

enum 2 Floor { value(0; Ground) { } }

interface Lender { procedure Lend(var Book: Record Book; Days: Integer): Boolean; }

codeunit 1 Desk implements Lender
{
    procedure Lend(var Book: Record Book; Days: Integer): Boolean begin end;
    procedure Describe(var Line: Text) begin end;
    procedure Pick(Number: Integer): Integer begin end;
    procedure Pick(Name: Text): Text begin end;
    internal procedure Audit() begin end;
    local procedure Tidy() begin end;
    [Scope('OnPrem')] procedure Archive() begin end;
    [Obsolete('Use Lend.', '1.0')] procedure Borrow() begin end;
    [IntegrationEvent(true, false)] local procedure OnLent(Book: Record Book; var Fee: Decimal) begin end;
    [InternalEvent(false)] local procedure OnAudit() begin end;
}

codeunit 2 Vault { Access = Internal; }

page 1 "Book Card"
{
    SourceTable = Book;
    layout
    {
        area(Content) { group(General) { field("No."; Rec."No.") { } field(Title; Rec.Title) { } } }
        area(FactBoxes) { part(Loans; "Loan Part") { SubPageLink = "Book No." = field("No."); } }
    }
    actions { area(Processing) { action(Lend) { } } }

    var
        Hidden: Boolean;

    protected var
        Shared: Boolean;
}

page 2 "Loan Part"
{
    PageType = ListPart;
    SourceTable = Loan;
    layout { area(Content) { repeater(Rows) { field(Due; Rec.Due) { } } } }
    procedure Reload() begin end;
}

permissionset 1 Reader { Permissions = tabledata Book = R; }
