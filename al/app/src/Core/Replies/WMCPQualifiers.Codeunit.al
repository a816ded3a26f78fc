namespace BCWebMCP;

/// <summary>Which properties of a result qualify which figures. The bridge keeps them together when it selects fields.</summary>
codeunit 77200 "WMCP Qualifiers"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        NamesByFigure: Dictionary of [Text, Text];
        Added: List of [Text];

    /// <summary>Both are lists with commas. The figure '*' is any.</summary>
    procedure Add(Figures: Text; Names: Text)
    var
        Figure: Text;
    begin
        if Added.Contains(Figures + '|' + Names) then
            exit;
        Added.Add(Figures + '|' + Names);
        foreach Figure in Figures.Split(',') do
            if NamesByFigure.ContainsKey(Figure.Trim()) then
                NamesByFigure.Set(Figure.Trim(), NamesByFigure.Get(Figure.Trim()) + ',' + Names)
            else
                NamesByFigure.Add(Figure.Trim(), Names);
    end;

    /// <summary>With those that hold for every tool.</summary>
    procedure ToJson() Result: JsonObject
    var
        Json: Codeunit "WMCP Json";
        Figure: Text;
        Names: Text;
    begin
        Add('*', 'incomplete,missing,unavailable');
        Add('amount', 'currency');
        Add('quantity', 'unit');
        foreach Figure in NamesByFigure.Keys() do begin
            Names := DelChr(NamesByFigure.Get(Figure), '=', ' ');
            Result.Add(Figure, Json.TextArray(Names.Split(',')));
        end;
    end;
}
