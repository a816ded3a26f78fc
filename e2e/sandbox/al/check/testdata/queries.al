query 60000 Fees
{
    OrderBy = descending(Total), ascending(BookNo);
    TopNumberOfRows = 10;
    elements
    {
        dataitem(Loan; Loan)
        {
            DataItemTableFilter = Genre = const(Novel), Fee = filter(> 0);
            column(BookNo; "Book No.") { }
            column(Total; Fee) { Method = Sum; ColumnFilter = Total = filter(<> 0); }
            column(DueYear; Due) { Method = Year; }
            column(Loans) { Method = Count; }
            filter(Kind; Genre) { }
            dataitem(Book; Book) { DataItemLink = "No." = Loan."Book No."; filter(Period; "Date Filter") { } }
        }
    }
}
permissionset 60000 Reader { Permissions = query Fees = X; }
codeunit 60000 A
{
    procedure P() Year: Integer
    var
        Fees: Query Fees;
    begin
        Fees.SetRange(Fees.Kind, Fees.Kind::Novel);
        Year := Fees.DueYear;
        Fees.SetRange(Total, Today()); // want AL0133
        Fees.SetRange(Fee, 1); // want AL0118
        Fees.BookNo := 'A'; // want AL0129
        Message('%1', Fees.Kind); // want AL0122 "is a filter"
        Year := Fees.Totals; // want AL0132 "did you mean"
    end;
}
// ---
query 60000 A { elements { dataitem(Loan; Loan) { filter(Due; Due) { } } } } // want AL0352
query 60001 B { elements { dataitem(Loan; Loan) { column(Due; Due) { } column(due; Fee) { } } } } // want AL0155
query 60002 C { elements { dataitem(Loan; Loan) { column(Due; Due) { } dataitem(Book; Book) { } } } } // want AL0344
query 60003 D { elements { dataitem(Loan; Loan) { column(Due; Due) { } } dataitem(Book; Book) { } } } // want AL0342
query 60004 E { elements { dataitem(Loan; Loan) { column(Due; Due) { Method = Average; } } } } // want AL0347
query 60005 F { elements { dataitem(Loan; Loan) { column(Fee; Fee) { Method = Month; } } } } // want AL0346
query 60006 G { elements { dataitem(Loan; Loan) { column(Fee) { } } } } // want AL0353
query 60007 H { elements { dataitem(Book; Book) { column(Period; "Date Filter") { } } } } // want AL0815
query 60008 I { elements { dataitem(Book; Book) { column("Book Title"; Title) { } } } } // want AL0379
query 60009 J { OrderBy = ascending(Price); elements { dataitem(Book; Book) { column(T; Title) { } filter(Price; Price) { } } } } // want AL0349
query 60010 K { OrderBy = ascending(T), descending(T); elements { dataitem(Book; Book) { column(T; Title) { } } } } // want AL0350
query 60011 L { elements { dataitem(Book; Book) { column(T; Title) { } dataitem(Loan; Loan) { DataItemLink = Due = Shelf.Due; } } } } // want AL0351
// ---
controladdin Chart { }
page 60000 A { PageType = UserControlHost; ApplicationArea = All; layout { area(Content) { usercontrol(C; Chart) { } } } }
page 60001 B { PageType = UserControlHost; } // want AL0874
page 60002 C { PageType = UserControlHost; ApplicationArea = All; layout { area(Content) { usercontrol(C; Chart) { } } } actions { } } // want AL0875
// ---
page 60000 A { PageType = UserControlHost; trigger OnInit() begin end; } // want AL0880
// ---
page 60000 A { PageType = UserControlHost; }
pageextension 60000 B extends A { } // want AL0504
// ---
page 60000 A { ApplicationArea = All; actions { area(Processing) { action(Go) { Image = Refrsh; } } } } // want AL0482 "refresh"
