namespace BCWebMCP;

using Microsoft.Finance.Dimension;

/// <summary>Compares two dimension sets by dimension and value. A new set's number can differ between a write's two runs.</summary>
codeunit 77266 "WMCP Dimension Changes"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        OldValues: Dictionary of [Text, Text];
        NewValues: Dictionary of [Text, Text];
        Changed: List of [Text];
        DimensionLbl: Label 'Dimension %1', Comment = '%1 = code of a dimension';

    procedure SetOf(var RecRef: RecordRef) SetId: Integer
    var
        FieldIndex: Codeunit "WMCP Field Index";
    begin
        SetId := 0;
        if FieldIndex.Has(RecRef, 'Dimension Set ID') then
            SetId := FieldIndex.Named(RecRef, 'Dimension Set ID').Value();
    end;

    procedure Compare(OldSetId: Integer; NewSetId: Integer)
    var
        Dimension: Text;
    begin
        Clear(Changed);
        if OldSetId = NewSetId then
            exit;
        OldValues := ValuesOf(OldSetId);
        NewValues := ValuesOf(NewSetId);
        foreach Dimension in OldValues.Keys() do
            if ValueIn(NewValues, Dimension) <> OldValues.Get(Dimension) then
                Changed.Add(Dimension);
        foreach Dimension in NewValues.Keys() do
            if not OldValues.ContainsKey(Dimension) then
                Changed.Add(Dimension);
    end;

    procedure Sentences() Result: List of [Text]
    var
        Display: Codeunit "WMCP Display";
        Dimension: Text;
    begin
        foreach Dimension in Changed do
            Result.Add(Display.TextChange(StrSubstNo(DimensionLbl, Dimension), ValueIn(OldValues, Dimension), ValueIn(NewValues, Dimension)));
    end;

    procedure Rows() Result: JsonArray
    var
        Row: JsonObject;
        Dimension: Text;
    begin
        foreach Dimension in Changed do begin
            Clear(Row);
            Row.Add('dimension', Dimension);
            Row.Add('before', ValueIn(OldValues, Dimension));
            Row.Add('after', ValueIn(NewValues, Dimension));
            Result.Add(Row);
        end;
    end;

    local procedure ValuesOf(SetId: Integer) Values: Dictionary of [Text, Text]
    var
        DimensionSetEntry: Record "Dimension Set Entry";
    begin
        DimensionSetEntry.SetRange("Dimension Set ID", SetId);
        if DimensionSetEntry.FindSet() then
            repeat
                Values.Add(DimensionSetEntry."Dimension Code", DimensionSetEntry."Dimension Value Code");
            until DimensionSetEntry.Next() = 0;
    end;

    local procedure ValueIn(Values: Dictionary of [Text, Text]; Dimension: Text): Text
    begin
        if Values.ContainsKey(Dimension) then
            exit(Values.Get(Dimension));
        exit('');
    end;
}
