// file Misnamed.Codeunit.al
namespace Mine;
using Library.Books.Yard; // want AL0792
using Library.Books; // want AA0477
codeunit 60000 "My Style" // want AA0215 "MyStyle.Codeunit.al"
{
    procedure P(B: Boolean)
    var
        Desk: Codeunit Desk;
        Book: Record Book; // want AA0021
    begin
        if B then begin // want AA0005
            Desk.Lend(Book, Book.Count);
        end;
        if B then begin
            if not B then
                Book.Init; // want AA0008
        end else
            Desk.Borrow(); // want AL0432
        while B do if Book.Edition = 0 then // want AA0018 AL0432
            break;
        Book.FindSet(true, false); // want AL0667
#pragma warning disable AA0008
        Book.Init;
#pragma warning restore AA0008
        exit;
        Book.Init(); // want AA0136
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::Desk, OnLent, '', false, false)]
    procedure Lent() begin end; // want AA0207
}
// ---
// file Usage.Codeunit.al
codeunit 60000 Usage
{
    var
        Buffer: Record Book temporary; // want AA0073
        TempBook: Record Book; // want AA0237
        Genre: Enum Genre;
        Spare: Integer; // want AA0137
        Written: Integer; // want AA0206
        Helper: Boolean; // want AA0204
        Greeting: Label 'Hello'; // want AA0074
        NamedMsg: Label 'Hello %1'; // want AA0470

    procedure P(Spare: Text; P: Text): Text // want AA0244 AA0245
    var
        Helper: Integer; // want AA0198 AA0202
        Zero: Integer; // want AA0205
    begin
        Buffer := TempBook;
        Buffer.Genre := Genre::Novel;
        Written := Zero;
        Helper(Helper, 1);
        if this.Helper then
            exit(Greeting + NamedMsg);
    end;

    local procedure Helper(var Count: Integer; Ignored: Integer): Integer // want AA0150 AA0137
    begin
        exit(Count);
    end;

    procedure Lists(var Filled: List of [Text]; var Ignored: List of [Text]) begin Filled.Add(Greeting); end; // want AA0150 "Ignored"

    local procedure Forgotten() begin end; // want AA0228
}
// ---
// file Plain.Codeunit.al
using Library.Books; // want AL0789
codeunit 60000 Plain { procedure P(Book: Record Book) begin end; }
// ---
// file Commas.Enum.al
enum 60000 Commas { value(0; A) { Caption = 'A, or B'; } } // want AL0649
// ---
// file Counter.Codeunit.al
using Library.Books; // want AL0789
codeunit 60000 Counter implements Lender { internal procedure Lend(var Book: Record Book; Days: Integer): Boolean begin end; } // want AL0920
