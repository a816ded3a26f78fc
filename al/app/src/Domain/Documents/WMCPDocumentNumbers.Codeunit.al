namespace BCWebMCP;

/// <summary>
/// Gathers the highest document numbers of a range from several sources. Only the database knows its order of numbers, since
/// AL's comparison has another. Ranges are set with SetRange, because a number may hold filter characters.
/// </summary>
codeunit 77219 "WMCP Document Numbers"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        FieldIndex: Codeunit "WMCP Field Index";
        Kind: Codeunit "WMCP Document Layout";
        Gathered: List of [Code[20]];
        Top: Code[20];
        Floor: Code[20];
        Wanted: Integer;
        TopIsPassed: Boolean;

    /// <summary>Position is blank for all numbers. Else it is a number or a StopPosition, and the range is below that.</summary>
    /// <returns>False if the document of a StopPosition has been deleted.</returns>
    procedure Start(NewKind: Codeunit "WMCP Document Layout"; Position: Text; NewWanted: Integer): Boolean
    var
        Header: RecordRef;
        Id: Guid;
    begin
        Kind := NewKind;
        Wanted := NewWanted;
        if StrLen(Position) in [1 .. MaxStrLen(Top)] then begin
            Pass(CopyStr(Position, 1, MaxStrLen(Top)));
            exit(true);
        end;
        Kind.OpenAllHeaders(Header);
        if Position = '' then begin
            if Header.FindLast() then
                Top := Kind.NumberOf(Header);
            exit(true);
        end;
        Evaluate(Id, Position);
        if not Header.GetBySystemId(Id) then
            exit(false);
        Pass(Kind.NumberOf(Header));
        exit(true);
    end;

    /// <summary>Leaves only the numbers below this one in the range.</summary>
    procedure Pass(DocumentNo: Code[20])
    begin
        Top := DocumentNo;
        TopIsPassed := true;
    end;

    /// <summary>Where the range begins, or '' if no document is there. It is not the number, which the agent may not be allowed to see.</summary>
    procedure StopPosition(): Text
    var
        Header: RecordRef;
    begin
        Kind.OpenAllHeaders(Header);
        FieldIndex.Named(Header, 'No.').SetRange(Top);
        if not Header.FindFirst() then
            exit('');
        exit(Format(Header.Field(Header.SystemIdNo()).Value()));
    end;

    /// <summary>Ends the range after so many documents, if there are more.</summary>
    procedure LimitTo(DocumentCount: Integer)
    var
        Header: RecordRef;
    begin
        Floor := '';
        Kind.OpenAllHeaders(Header);
        Header.SetLoadFields(FieldIndex.Named(Header, 'No.').Number());
        FieldIndex.Named(Header, 'No.').SetRange(Floor, Top);
        if not Header.Find('+') then
            exit;
        if Header.Next(-DocumentCount) = -DocumentCount then
            Floor := Kind.NumberOf(Header);
    end;

    /// <summary>Makes the range all that LimitTo left out.</summary>
    /// <returns>False if it left out nothing.</returns>
    procedure PassLimit(): Boolean
    begin
        if Floor = '' then
            exit(false);
        Pass(Floor);
        Floor := '';
        exit(true);
    end;

    procedure Highest(): Code[20]
    begin
        exit(Top);
    end;

    /// <summary>The lowest number that can still be among those wanted.</summary>
    procedure Lowest(): Code[20]
    begin
        if Gathered.Count() = Wanted then
            exit(Gathered.Get(Wanted));
        exit(Floor);
    end;

    /// <summary>How many numbers a source should give. The first may be one that has been passed.</summary>
    procedure RunLength(): Integer
    begin
        exit(Wanted + 1);
    end;

    /// <summary>Gathers from filtered rows that are sorted by the field that holds the document's number.</summary>
    procedure AddRows(var Rows: RecordRef; NumberField: Text)
    var
        Sorted: List of [Code[20]];
        DocumentNo: Code[20];
    begin
        FieldIndex.Named(Rows, NumberField).SetRange(Lowest(), Top);
        if not Rows.Find('+') then
            exit;
        repeat
            DocumentNo := FieldIndex.Named(Rows, NumberField).Value();
            if not Sorted.Contains(DocumentNo) then
                Sorted.Add(DocumentNo);
            if Sorted.Count() = RunLength() then
                break;
        until Rows.Next(-1) = 0;
        AddSorted(Sorted);
    end;

    /// <summary>Gathers from numbers between Lowest and Highest that the database has sorted, highest first. It uses up the list.</summary>
    procedure AddSorted(var Sorted: List of [Code[20]])
    var
        Merged: List of [Code[20]];
        DocumentNo: Code[20];
    begin
        if TopIsPassed and Sorted.Contains(Top) then
            Sorted.Remove(Top);
        while (Merged.Count() < Wanted) and (Gathered.Count() + Sorted.Count() > 0) do begin
            DocumentNo := HighestOf(Gathered, Sorted);
            Merged.Add(DocumentNo);
            if Gathered.Contains(DocumentNo) then
                Gathered.Remove(DocumentNo);
            if Sorted.Contains(DocumentNo) then
                Sorted.Remove(DocumentNo);
        end;
        Gathered := Merged;
    end;

    /// <summary>Hands over what has been gathered, highest first.</summary>
    /// <returns>False if the range holds no more.</returns>
    procedure Take(var Numbers: List of [Code[20]]): Boolean
    var
        Emptied: List of [Code[20]];
    begin
        Numbers := Gathered;
        Gathered := Emptied;
        exit(Numbers.Count() = Wanted);
    end;

    local procedure HighestOf(FirstList: List of [Code[20]]; SecondList: List of [Code[20]]): Code[20]
    var
        Header: RecordRef;
    begin
        if FirstList.Count() = 0 then
            exit(SecondList.Get(1));
        if SecondList.Count() = 0 then
            exit(FirstList.Get(1));
        if FirstList.Get(1) = SecondList.Get(1) then
            exit(FirstList.Get(1));
        // A range that runs backwards is empty.
        Kind.OpenAllHeaders(Header);
        FieldIndex.Named(Header, 'No.').SetRange(FirstList.Get(1), SecondList.Get(1));
        if Header.IsEmpty() then
            exit(FirstList.Get(1));
        exit(SecondList.Get(1));
    end;
}
