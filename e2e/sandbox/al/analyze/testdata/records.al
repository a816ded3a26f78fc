// file Records.Codeunit.al
codeunit 60000 Records
{
    procedure Right() Total: Decimal
    var
        Book: Record Book;
    begin
        if Book.FindSet() then
            repeat
                Book.CalcFields(Loans, Cover);
                Total += Book.Price;
                Book.Price := 0;
                Book.Modify();
            until Book.Next() = 0;
    end;

    procedure Wrong() Total: Decimal
    var
        One: Record Book;
        Many: Record Book;
        Unread: Record Book;
    begin
        if One.FindSet() then // want AA0181
            Total := One.Price;
        One.CalcFields(Price); // want AA0211
        One.Modify(); // want AA0214
        if Many.FindFirst() then // want AA0233
            repeat
                Total += Many.Price;
            until Many.Next() = 0;
        if Unread.FindLast() then // want AA0175
            exit(0);
    end;
}
