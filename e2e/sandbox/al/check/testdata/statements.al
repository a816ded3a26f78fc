codeunit 60000 Statements
{
    procedure P(): Integer
    var
        Book: Record Book; Items: JsonArray; Item: JsonToken; Map: Dictionary of [Text, Integer];
        T: Text; Ch: Char; I: Integer; Day: Date;
    begin
        if I then; // want AL0122
        while T do // want AL0122
            I := ''; // want AL0122
        repeat continue until I; // want AL0122
        continue; // want AL0137
        for Day := 20240101D downto 20230101D do break;
        for T := 'a' to 'z' do; // want AL0136
        for I := 1 to 'z' do; // want AL0122
        foreach Item in Items do;
        foreach Ch in T do;
        foreach T in Map.Keys() do;
        foreach T in Items do; // want AL0122
        foreach T in Map do; // want AL0421
        case Book.Genre of
            Genre::Novel: ;
            Genre::"Short Story", Genre::Novel: ; // want AL0402
            'Novel': ; // want AL0122
            else
                I := 1;
                I := 2;
        end;
        case true of I > 1: exit; I in [-1 .. 1]: exit(I) end;
        asserterror P(); // want PTE0007
        exit(T); // want AL0122
    end;

    procedure Nothing()
    begin
        exit(1); // want AL0139
    end;

    procedure Twice(A: Text)
    var
        a: Integer; // want AL0121
    begin
    end;
}
