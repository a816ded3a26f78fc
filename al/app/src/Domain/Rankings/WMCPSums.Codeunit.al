namespace BCWebMCP;

/// <summary>Named figures of many records. A figure that was never added is 0.</summary>
codeunit 77165 "WMCP Sums"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        ByRecord: Dictionary of [Code[20], Dictionary of [Text, Decimal]];

    procedure Add(No: Code[20]; Name: Text; Amount: Decimal)
    var
        Figures: Dictionary of [Text, Decimal];
    begin
        Figures := FiguresOf(No);
        Figures.Set(Name, Get(No, Name) + Amount);
        ByRecord.Set(No, Figures);
    end;

    procedure Get(No: Code[20]; Name: Text) Amount: Decimal
    var
        Figures: Dictionary of [Text, Decimal];
    begin
        Figures := FiguresOf(No);
        if Figures.ContainsKey(Name) then
            Amount := Figures.Get(Name);
    end;

    /// <summary>Adds all the figures that Source has for a record to those of TargetNo.</summary>
    procedure AddAll(TargetNo: Code[20]; Source: Codeunit "WMCP Sums"; No: Code[20])
    var
        Name: Text;
    begin
        foreach Name in Source.NamesOf(No) do
            Add(TargetNo, Name, Source.Get(No, Name));
    end;

    procedure Forget(No: Code[20])
    begin
        if ByRecord.ContainsKey(No) then
            ByRecord.Remove(No);
    end;

    procedure NamesOf(No: Code[20]): List of [Text]
    var
        Figures: Dictionary of [Text, Decimal];
    begin
        Figures := FiguresOf(No);
        exit(Figures.Keys());
    end;

    procedure HasAny(No: Code[20]): Boolean
    var
        Name: Text;
    begin
        foreach Name in NamesOf(No) do
            if Get(No, Name) <> 0 then
                exit(true);
        exit(false);
    end;

    procedure DiffersFrom(Other: Codeunit "WMCP Sums"; No: Code[20]): Boolean
    var
        Names: List of [Text];
        Name: Text;
    begin
        Names.AddRange(NamesOf(No));
        Names.AddRange(Other.NamesOf(No));
        foreach Name in Names do
            if Get(No, Name) <> Other.Get(No, Name) then
                exit(true);
        exit(false);
    end;

    local procedure FiguresOf(No: Code[20]) Figures: Dictionary of [Text, Decimal]
    begin
        if ByRecord.ContainsKey(No) then
            Figures := ByRecord.Get(No);
    end;
}
