namespace BCWebMCP;

using System.Reflection;

/// <summary>
/// The fields that a page shows of a table that no tool knows. AL cannot tell whether a field or a control is masked, and a
/// mask works on any text, number or date. So only Booleans and options are given, and the fields that the page has declared.
/// </summary>
codeunit 77258 "WMCP Page Fields"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Json: Codeunit "WMCP Json";

    /// <summary>False for no table, and for the records, entries and documents of a record type.</summary>
    procedure AreGivenFor(TableNo: Integer): Boolean
    var
        RecordTypes: Codeunit "WMCP Record Types";
        TypeName: Text;
    begin
        if TableNo = 0 then
            exit(false);
        foreach TypeName in RecordTypes.Names() do
            if RecordTypes.AllTablesOf(TypeName).Contains(TableNo) then
                exit(false);
        exit(true);
    end;

    procedure SwitchName(): Text[40]
    begin
        exit('bc_get_record_info.pageFields');
    end;

    procedure AddTo(var Data: JsonObject; Call: Codeunit "WMCP Call"; Gaps: Codeunit "WMCP Gaps")
    var
        Display: Codeunit "WMCP Display";
        Host: Codeunit "WMCP Host Page";
        RecRef: RecordRef;
        Content: FieldRef;
        Values: JsonObject;
        Withheld: List of [Text];
        Number: Integer;
    begin
        Call.RequireNotTurnedOff(SwitchName());
        Call.GetRecord(RecRef);
        RequireOwners(Call, RecRef);
        Host := Call.GetHost();
        foreach Number in ShownFields(Host.PageOfRecord(), RecRef) do begin
            Content := RecRef.Field(Number);
            if IsSafe(Content, Host.IsUnmasked(Number)) then
                AddValue(Values, RecRef, Number, Host, Gaps)
            else
                Withheld.Add(Content.Name());
        end;
        Data.Add('table', RecRef.Name());
        Data.Add('pageFields', Values);
        Data.Add('pageRule', 'These are saved values, without units or currencies. Fields that the page calculates, or shows only at times, are left out.');
        if Withheld.Count() > 0 then
            Gaps.NoteMissing(Display.Join(Withheld, ', '), 'Left out: these may be masked or secret. The person can read them on the page.');
    end;

    // A line of a document or a customer's bank account is closed with what it belongs to.
    local procedure RequireOwners(Call: Codeunit "WMCP Call"; var RecRef: RecordRef)
    var
        PrimaryKey: KeyRef;
        OwnerTableNo: Integer;
        Index: Integer;
    begin
        PrimaryKey := RecRef.KeyIndex(1);
        for Index := 1 to PrimaryKey.FieldCount() do begin
            OwnerTableNo := PrimaryKey.FieldIndex(Index).Relation();
            if not Call.MayReach(OwnerTableNo) then
                Call.RequireReach(OwnerTableNo);
        end;
    end;

    // Visible is the text of the property, so anything but true is false or an expression.
    local procedure ShownFields(PageId: Integer; var RecRef: RecordRef) Numbers: List of [Integer]
    var
        PageControlField: Record "Page Control Field";
    begin
        PageControlField.SetCurrentKey(Sequence);
        PageControlField.SetRange(PageNo, PageId);
        PageControlField.SetRange(TableNo, RecRef.Number());
        PageControlField.SetFilter(FieldNo, '<>0');
        if PageControlField.FindSet() then
            repeat
                if (LowerCase(PageControlField.Visible) = 'true') and (not Numbers.Contains(PageControlField.FieldNo)) then
                    if HoldsPlainValue(RecRef, PageControlField.FieldNo) then
                        Numbers.Add(PageControlField.FieldNo);
            until PageControlField.Next() = 0;
    end;

    local procedure HoldsPlainValue(var RecRef: RecordRef; Number: Integer): Boolean
    var
        Content: FieldRef;
    begin
        if not RecRef.FieldExist(Number) then
            exit(false);
        Content := RecRef.Field(Number);
        if Content.Class() = FieldClass::FlowFilter then
            exit(false);
        exit(Content.Type() in [FieldType::Boolean, FieldType::Option, FieldType::Code, FieldType::Text, FieldType::Integer, FieldType::BigInteger,
            FieldType::Decimal, FieldType::Date, FieldType::Time, FieldType::DateTime, FieldType::DateFormula, FieldType::Duration, FieldType::Guid]);
    end;

    local procedure IsSafe(Content: FieldRef; IsDeclared: Boolean): Boolean
    var
        SecretNames: Codeunit "WMCP Secret Names";
    begin
        if SecretNames.SuggestsSecret(Content.Name()) then
            exit(false);
        exit(IsDeclared or (Content.Type() in [FieldType::Boolean, FieldType::Option]));
    end;

    local procedure AddValue(var Values: JsonObject; var RecRef: RecordRef; Number: Integer; Host: Codeunit "WMCP Host Page"; Gaps: Codeunit "WMCP Gaps")
    var
        View: RecordRef;
        Content: FieldRef;
    begin
        Content := RecRef.Field(Number);
        // Two extensions can give their fields one name.
        if Values.Contains(Content.Name()) then
            exit;
        if Content.Class() = FieldClass::FlowField then begin
            // Without the page's flow filters it would not be the figure on screen.
            Host.GetView(View);
            if not TryCalculate(View, RecRef.RecordId(), Number) then begin
                Gaps.NoteMissing(Content.Name(), 'Left out: this user may not read all that it is calculated from.');
                exit;
            end;
            Content := View.Field(Number);
        end;
        Json.AddField(Values, Content.Name(), Content);
    end;

    // Validated fails rather than give a part of a sum.
    [TryFunction]
    local procedure TryCalculate(var View: RecordRef; Id: RecordId; Number: Integer)
    begin
        View.SecurityFiltering(SecurityFilter::Validated);
        View.Get(Id);
        View.Field(Number).CalcField();
    end;
}
