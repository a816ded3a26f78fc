namespace BCWebMCP;

/// <summary>Copies a row's fields into JSON by name. A field that the table lacks, or a blank text or date, is left out.</summary>
codeunit 77212 "WMCP Projection"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        FieldIndex: Codeunit "WMCP Field Index";
        Json: Codeunit "WMCP Json";
        Source: RecordRef;
        Row: JsonObject;
        Unavailable: JsonArray;
        Incomplete: JsonArray;

    procedure Start(var RecRef: RecordRef)
    begin
        Source := RecRef;
        Clear(Row);
        Clear(Unavailable);
        Clear(Incomplete);
    end;

    procedure Add(Name: Text; FieldName: Text)
    var
        Content: FieldRef;
    begin
        if Fetch(Name, FieldName, Content) then
            if Json.FieldText(Content) <> '' then
                Json.AddField(Row, Name, Content);
    end;

    /// <summary>As Add, for a code whose blank value is a choice of its own.</summary>
    procedure AddSpelled(Name: Text; FieldName: Text)
    var
        Content: FieldRef;
    begin
        if Fetch(Name, FieldName, Content) then
            Row.Add(Name, Json.SpelledText(Json.FieldText(Content)));
    end;

    procedure AddAmount(Name: Text; FieldName: Text; CurrencyCode: Code[10])
    var
        Content: FieldRef;
        Amount: Decimal;
    begin
        if not Fetch(Name, FieldName, Content) then
            exit;
        Amount := Content.Value();
        NoteHiddenRows(Name, Content, Amount);
        Json.AddAmount(Row, Name, Amount, CurrencyCode);
    end;

    procedure AddQuantity(Name: Text; FieldName: Text; UnitFieldName: Text)
    var
        Content: FieldRef;
        Quantity: Decimal;
        UnitCode: Code[10];
    begin
        if not Fetch(Name, FieldName, Content) then
            exit;
        Quantity := Content.Value();
        NoteHiddenRows(Name, Content, Quantity);
        UnitCode := FieldIndex.Named(Source, UnitFieldName).Value();
        Json.AddQuantity(Row, Name, Quantity, UnitCode);
    end;

    procedure AddText(Name: Text; Content: Text)
    begin
        Row.Add(Name, Content);
    end;

    /// <summary>Names a property that this user may not see, so that its absence is not taken for zero.</summary>
    procedure MarkUnavailable(Name: Text)
    begin
        Unavailable.Add(Name);
    end;

    /// <summary>Says why some figures are not final, in the shape that "WMCP Gaps" uses.</summary>
    procedure MarkIncomplete(Figures: Text; Reason: Text)
    var
        Gap: JsonObject;
    begin
        Gap.Add('figures', Figures);
        Gap.Add('reason', Reason);
        Incomplete.Add(Gap);
    end;

    /// <summary>Whether the row has this Boolean field, the user may read it, and it is true.</summary>
    procedure IsSet(FieldName: Text): Boolean
    var
        Content: FieldRef;
    begin
        if not FieldIndex.Has(Source, FieldName) then
            exit(false);
        Content := FieldIndex.Named(Source, FieldName);
        if not IsReadable(Content) then
            exit(false);
        exit(Json.FieldText(Content) = 'true');
    end;

    procedure Finish(): JsonObject
    begin
        if Incomplete.Count() > 0 then
            Row.Add('incomplete', Incomplete);
        if Unavailable.Count() > 0 then
            Row.Add('unavailable', Unavailable);
        exit(Row);
    end;

    local procedure Fetch(Name: Text; FieldName: Text; var Content: FieldRef): Boolean
    begin
        if not FieldIndex.Has(Source, FieldName) then
            exit(false);
        Content := FieldIndex.Named(Source, FieldName);
        if IsReadable(Content) then
            exit(true);
        MarkUnavailable(Name);
        exit(false);
    end;

    /// <summary>Marks a FlowField's sum if it would be another without the user's security filters.</summary>
    local procedure NoteHiddenRows(Name: Text; Content: FieldRef; VisibleSum: Decimal)
    var
        Unfiltered: RecordRef;
        WholeField: FieldRef;
        WholeSum: Decimal;
    begin
        if Content.Class() <> FieldClass::FlowField then
            exit;
        Unfiltered := Source.Duplicate();
        Unfiltered.SecurityFiltering(SecurityFilter::Ignored);
        WholeField := Unfiltered.Field(Content.Number());
        if not IsReadable(WholeField) then
            exit;
        WholeSum := WholeField.Value();
        if WholeSum <> VisibleSum then
            MarkIncomplete(Name, 'Only what this user may see: a security filter hides some of the rows behind it.');
    end;

    local procedure IsReadable(var Content: FieldRef): Boolean
    begin
        if Content.Class() <> FieldClass::FlowField then
            exit(true);
        if TryCalculate(Content) then
            exit(true);
        exit(false);
    end;

    [TryFunction]
    local procedure TryCalculate(var Content: FieldRef)
    begin
        Content.CalcField();
    end;
}
