codeunit 60000 Conversions
{
    procedure P()
    var
        Book: Record Book; Loan: Record Loan; Desk: Codeunit Desk; Lender: Interface Lender; Genre: Enum Genre;
        T: Text; C: Code[10]; Ch: Char; I: Integer; Big: BigInteger; D: Decimal; B: Boolean; Id: Guid; V: Variant;
        Day: Date; Clock: Time; Moment: DateTime; Span: Duration; Formula: DateFormula;
        Texts: List of [Text]; Codes: List of [Code[10]]; Grid: array[2, 3] of Integer; Other: array[2, 3] of Integer;
        FixedTok: Label 'x', Locked = true;
    begin
        C := T; T := C; T := Ch; Ch := 'x'; Ch := 10; I := D; D := Big; Big := 5000000000L; T := Id; Id := T;
        V := Book; Book := V; I := Book.Binding; Lender := Desk; T := FixedTok; Span := 1000;
        Ch := 'xy'; // want AL0122
        B := 1; // want AL0122
        Day := Moment; // want AL0122
        T := Day; // want AL0122 "cannot convert Date to Text"
        Formula := '1D'; // want AL0122
        Book := Loan; // want AL0122
        Texts := Codes; // want AL0122
        Lender := Genre; // want AL0122
        I := Genre; // want AL0603
        Genre := 5; // want AL0603
#pragma warning disable AL0603
        Genre := 5;
#pragma warning restore AL0603
        I := FieldType::Code; // want AL0122
        Grid := Other; // want AL0129
        FixedTok += 'y'; // want AL0129
        T.Trim() := 'y'; // want AL0129
        T := Desk.Describe(T); // want AL0122 "returns no value"

        Day := Day + 1; I := Day - 20240229D; Clock := 235959.999T - Span; Span := Moment - 0DT; Moment += 1000;
        D := I / 2 + Big mod 3 - -D; T := C + Ch + FixedTok; B := (T[1] = 'a') xor (Id = T) or not (Day in [0D .. Day]);
        Day := Day + Day; // want AL0175
        Day := 1 + Day; // want AL0175
        T := T - 'a'; // want AL0175
        T += 1; // want AL0175
        B := B and I; // want AL0175
        B := I < 1 or B; // want AL0175
        B := Formula < Formula; // want AL0175
        B := Genre = Enum::Genre::Novel;
        B := Genre = 0; // want AL0603
        B := Genre = Book.Binding::Paper; // want AL0603
        I := Genre + 1; // want AL0175
        B := V <> ''; // want AL0175
        B := Texts = Texts; // want AL0175
        I := I mod 0; // want AL0370
        C := Id; // want AL0777
        Genre := Genre::Novel::Novel; // want AL0750
        T := -T; // want AL0173
        B := not T; // want AL0173
        B := Day in [1, 2]; // want AL0122
        Day := 20230229D; // want AL0191
        Clock := 250000T; // want AL0191
        D := B ? 1 : 2.5; T := B ? C : 'long text';
        I := B ? 1 : 'a'; // want AL0122
        I := I ? 1 : 2; // want AL0122
        I := Grid[1, 2];
        I := Grid['a', 2]; // want AL0122
        I := I[1]; // want AL0143
        B := Lender is Lender; Lender := V as Lender;
        B := Desk is Lender; // want AL0851
    end;
}

codeunit 60001 Names
{
    var
        Total: Integer;

    procedure P()
    var
        Book: Record Book; Desk: Codeunit Desk; Page: Integer; Amount: Decimal; T: Text;
    begin
        this.Total := Database::Book + Codeunit::Library.Books.Desk + Page::"Book Card" + Page;
        Book.Genre := Library.Books.Genre::"short story"; Book.Genre := Enum::Genre.FromInteger(5); this.P();
        Amont := 1; // want AL0118 "did you mean "Amount"?"
        T := Book.Titel; // want AL0132 "did you mean "Title"?"
        Book.Genre := Genre::Poem; // want AL0132
        Book.Binding := Book.Binding::HardCover; // want AL0132 "Hard Cover"
        Total := Database::Books; // want AL0185
        Total := Report::Sales; // want AL0185
        Total := CurrFieldNo; // want AL0118
        Rec.Init(); // want AL0118
        T := Book.Shelf; // want AL0161
        Total := Book.Print; // want AL0433
        Desk.Audit(); // want AL0161
        Desk.Tidy(); // want AL0161
        Desk.Archive(); // want AL0296
        Desk.Lent(); // want AL0132 "Lend"
        Dialog.Warn('a'); // want AL0132
        Xmlport.Run(1); // want SBX001
        Total; // want AL0117
    end;
}
