// file Texts.Codeunit.al
codeunit 60000 Texts
{
    procedure Overflow(var Book: Record Book; Any: Text; Short: Code[10]): Code[10]
    begin
        Book."No." := Short + Short;
        Book."No." := CopyStr(Any, 1, MaxStrLen(Book."No."));
        Book."No." := UpperCase(CopyStr(Any, 1, 20));
        Book.SetRange("No.", Any);
        Book."No." := Any; // want AA0139
        Book."No." := Short + Short + '-'; // want AA0139
        Book."No." := CopyStr(Any, 1, MaxStrLen(Book.Title)); // want AA0139
        Book.Validate(Title, UserId()); // want AA0139
        Overflow(Book, Any, 'ELEVEN LONG'); // want AA0139
        exit(Book."No."); // want AA0139
    end;

    procedure Formats(Name: Text)
    var
        MissingErr: Label '%1 is missing.', Comment = '%1 = a name';
    begin
        Error(MissingErr, Name);
        Error('');
        Error('It failed.'); // want AA0216
        Message(MissingErr + Name); // want AA0216
        Error(StrSubstNo(MissingErr, Name)); // want AA0231
        Name := StrSubstNo('%1', Name); // want AA0217
        Error(MissingErr); // want AA0131
        if Confirm(MissingErr, false, Name, Name) then; // want AA0131
        WorkDate(CalcDate('<1D>', CalcDate('1D'))); // want AA0462
    end;
}
