codeunit 60000 Calls
{
    procedure Procedures()
    var
        Book: Record Book; Loan: Record Loan; Desk: Codeunit Desk; Lender: Interface Lender;
        T: Text; Short: Text[5]; C: Code[10]; I: Integer; V: Variant; ATok: Label 'a';
    begin
        I := Desk.Pick(1.5); T := Desk.Pick(C); Desk.Describe(Short); Desk.Describe(Book.Title);
        if Lender.Lend(Book, 1) and Attempt() then Attempt();
        I := Desk.Pick('a'); // want AL0122
        Desk.Pick(V); // want AL0196
        Desk.Pick(0D); // want AL0133
        Desk.Describe(C); // want AL0133 "Code[10] to var Text"
        Desk.Describe(ATok); // want AL0130
        Desk.Describe(V);
        Lender.Lend(Loan, 1); // want AL0133
        Lender.Lend(Book); // want AL0135
        Lender.Lend(Book, 1, 2); // want AL0126
        Lender.Pick(1); // want AL0132
        I(); // want AL0118
        (I)(); // want AL0127
    end;

    [TryFunction]
    local procedure Attempt() begin end;

    procedure Records()
    var
        Book: Record Book; Loan: Record Loan; Ref: RecordRef; Fld: FieldRef; Stream: InStream;
        T: Text; Day: Date; V: Variant; Title: Integer;
    begin
        Book.SetRange(Title, T); Book.SetFilter(Book.Genre, '%1|%2', Genre::Novel, V); Book.SetLoadFields(Title, Price);
        Day := Book.GetRangeMax(Published); Book.TestField(Price, 1); Book.CopyFilter("Date Filter", Loan.Due);
        Book.ReadIsolation := IsolationLevel::UpdLock; Book.Cover.CreateInStream(Stream, TextEncoding::UTF8);
        Ref.GetTable(V); Fld.Value := Day; Day := Fld.Value; Codeunit.Run(Codeunit::Desk, Book); Book.TransferFields(Loan);
        Book.SetRange(Loan.Due); // want AL0166
        Book.SetCurrentKey(Title, Due); // want AL0132
        Book.SetRange(Published, 0D, 5); // want AL0133
        Book.SetRange(Genre, 5); // want AL0603
        Book.ModifyAll(Price, T); // want AL0133
        Book.TestField(Published, T); // want AL0133
        T := Book.GetRangeMin(Price); // want AL0122
        Book.Copy(Loan); // want AL0133
        Book.CopyFilter(Published, Day); // want AL0166
        Book.CalcSums(Price, Title); // want AL0827
        Book.ModifyAll(Loans, 1); // want AL0779
        Book.Count(); // want AL0192
        Book.ReadIsolation := SecurityFilter::Ignored; // want AL0133
        Book.Count := 1; // want AL0129
        Ref.Get(T); // want AL0133
        Ref.Field(V).CalcField(); // want AL0196
        Evaluate(Fld, T); // want SBX001
        Evaluate(Book, T); // want AL0133
    end;

    procedure Others()
    var
        Json: JsonObject; Token: JsonToken; Map: Dictionary of [Integer, List of [Text]]; Texts: List of [Text];
        Builder: TextBuilder; Info: ModuleInfo; ErrorInfo: ErrorInfo; Secret: SecretText; Stream: InStream;
        T: Text; C: Code[10]; I: Integer; V: Variant;
    begin
        Json.Add('c', C); Json.Add('i', I); Json.Add('t', Token); Texts := Map.Get(1); Texts := T.Split(',', ';');
        NavApp.GetCurrentModuleInfo(Info); I := Info.AppVersion.Major; ErrorInfo := ErrorInfo.Create(T); Error(ErrorInfo);
        T := Text.StrSubstNo(T, I, V).PadLeft(5, '0'); IsolatedStorage.Get(T, DataScope::Company, T); WorkDate := Today;
        Json.Add('l', Texts); // want AL0133
        Json.Get('a', Json); // want AL0133
        Json.WriteTo(C); // want AL0133
        Json.Contains('a'); // want AL0192
        Map.Add('a', Texts); // want AL0133
        Map.Get(1, T); // want AL0133
        Builder.Append(I); // want AL0133
        T.ToUpper(); // want AL0192
        T := C.Trim(); // want AL0132
        I := MaxStrLen(I); // want AL0133
        I := Round(); // want AL0135
        Clear(1); // want AL0130
        UploadIntoStream('', '', '', 'name', Stream); // want AL0130
        Message('%1', Secret); // want AL0133
        T := Secret.Unwrap(); // want AL0296
        T := TemporaryPath(); // want AL0296
        DeleteEncryptionKey(); // want PTE0006
    end;

    procedure FailOnlyOnTheServer()
    var
        Lenders: List of [Interface Lender]; ByName: Dictionary of [Text, Interface Lender]; Lender: Interface Lender;
        Desks: array[2] of Codeunit Desk; Grid: array[2, 2] of JsonObject; Counts: array[2] of Integer; B: Boolean;
    begin
        Lender := ByName.Get('a'); Lenders.Add(Lender); Clear(Desks[1]); Clear(Counts);
        B := ByName.Get('a', Lender); // want SBX001
        B := Lenders.Contains(Lender); // want SBX001
        Lenders.AddRange(Lenders); // want SBX001
        Clear(Desks); // want SBX001
        Clear(Grid); // want SBX001
    end;

    procedure TestPages()
    var
        Card: TestPage "Book Card"; Day: Date;
    begin
        Card.OpenEdit(); Card.Title.SetValue(1); Card.Title.Value := 'a'; Card.Lend.Invoke(); Card.OK().Invoke();
        Card.Loans.First(); Day := Card.Loans.Due.AsDate(); Card.Filter.SetFilter(Price, '>1');
        Card.Price.SetValue(1); // want AL0132
        Card.Lend.SetValue(1); // want AL0132
        Card.Loans.Reload(); // want AL0132
        Card.Filter.SetFilter(Due, ''); // want AL0132
    end;
}
