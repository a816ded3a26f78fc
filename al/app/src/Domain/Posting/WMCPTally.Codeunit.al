namespace BCWebMCP;

/// <summary>Two running sums for each set of labels. Its groups are sorted, so the order of the entries does not matter.</summary>
codeunit 77255 "WMCP Tally"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        SortedGroups: List of [Text];
        FirstSums: Dictionary of [Text, Decimal];
        SecondSums: Dictionary of [Text, Decimal];

    procedure Add(Labels: JsonObject; FirstNumber: Decimal; SecondNumber: Decimal)
    var
        Group: Text;
    begin
        Labels.WriteTo(Group);
        if not FirstSums.ContainsKey(Group) then
            StartGroup(Group);
        FirstSums.Set(Group, First(Group) + FirstNumber);
        SecondSums.Set(Group, Second(Group) + SecondNumber);
    end;

    /// <summary>Each group is its labels as JSON text.</summary>
    procedure Groups(): List of [Text]
    begin
        exit(SortedGroups);
    end;

    procedure LabelOf(Group: Text; Name: Text): Code[20]
    var
        Labels: Codeunit "WMCP Arguments";
    begin
        Labels.Load(NewRow(Group));
        exit(Labels.GetNo(Name));
    end;

    procedure NewRow(Group: Text) Row: JsonObject
    begin
        Row.ReadFrom(Group);
    end;

    procedure First(Group: Text): Decimal
    begin
        exit(FirstSums.Get(Group));
    end;

    procedure Second(Group: Text): Decimal
    begin
        exit(SecondSums.Get(Group));
    end;

    procedure Pin(Call: Codeunit "WMCP Call")
    var
        Json: Codeunit "WMCP Json";
        Group: Text;
    begin
        foreach Group in SortedGroups do
            Call.Pin(Group + Json.DecimalText(First(Group)) + ' ' + Json.DecimalText(Second(Group)));
    end;

    local procedure StartGroup(Group: Text)
    var
        Index: Integer;
    begin
        FirstSums.Add(Group, 0);
        SecondSums.Add(Group, 0);
        for Index := 1 to SortedGroups.Count() do
            if Group < SortedGroups.Get(Index) then begin
                SortedGroups.Insert(Index, Group);
                exit;
            end;
        SortedGroups.Add(Group);
    end;
}
