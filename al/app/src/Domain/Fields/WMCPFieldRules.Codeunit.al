namespace BCWebMCP;

using System.Reflection;

/// <summary>Which fields may be on an allow-list at all. Code ignores Editable = false, so the list is all that guards a field.</summary>
codeunit 77141 "WMCP Field Rules"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        VettedFields: Codeunit "WMCP Vetted Fields";
        TableLbl: Label 'Agents can only update customers, vendors, items, and sales and purchase documents.';
        MissingLbl: Label 'The table has no such field.';
        KindLbl: Label 'The field is calculated, is a system field, or has a type that agents cannot set.';
        KeyLbl: Label 'The field is part of the primary key.';
        SensitiveLbl: Label 'The field controls status, posting, or who pays or is paid, so it is never open to agents.';
        UnvettedLbl: Label 'The field is not offered, because Business Central may not check it for an agent as it does for a person.';

    procedure UpdatableTables(): List of [Integer]
    begin
        exit(VettedFields.Tables());
    end;

    /// <summary>The fields of a table that are on the allow-list, and that may be changed on an existing record.</summary>
    procedure Allowed(Call: Codeunit "WMCP Call"; TableId: Integer) FieldNumbers: List of [Integer]
    var
        Number: Integer;
    begin
        foreach Number in AllowedForNew(Call, TableId) do
            if not IsOnlyForNew(TableId, Number) then
                FieldNumbers.Add(Number);
    end;

    /// <summary>The fields of a table that are on the allow-list, less any that no list can allow.</summary>
    procedure AllowedForNew(Call: Codeunit "WMCP Call"; TableId: Integer) FieldNumbers: List of [Integer]
    var
        Number: Integer;
    begin
        foreach Number in Call.ListedFields(TableId) do
            if Objection(TableId, Number) = '' then
                FieldNumbers.Add(Number);
    end;

    procedure IsOnlyForNew(TableId: Integer; FieldNumber: Integer): Boolean
    begin
        exit(VettedFields.OnlyOfNew(TableId).Contains(FieldNumber));
    end;

    /// <summary>Adds the named field to Requested and returns its number. It ends the call unless the field is among Choices.</summary>
    procedure Request(Call: Codeunit "WMCP Call"; var Target: RecordRef; Name: Text; Choices: List of [Integer]; var Requested: List of [Integer]) Number: Integer
    var
        Display: Codeunit "WMCP Display";
        Names: List of [Text];
        Other: Integer;
    begin
        Number := NumberOf(Target.Number(), Name);
        if Requested.Contains(Number) then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, Name + ' is named twice.', 'Name each field once.');
        Requested.Add(Number);
        if Choices.Contains(Number) then
            exit;
        foreach Other in Choices do
            Names.Add(Target.Field(Other).Name());
        if Names.Count() = 0 then
            Names.Add('none');
        Call.Fail("WMCP Error Code"::BLOCKED_BY_POLICY, Name + ' is not a field of ' + Target.Name() + ' that this user''s agents may set with this tool.',
            'An administrator chooses the fields. Allowed here: ' + Display.Join(Names, ', ') + '.');
    end;

    /// <returns>Why no agent may change the field, or '' if an administrator may allow it.</returns>
    procedure Objection(TableId: Integer; FieldNumber: Integer): Text
    var
        Reason: Text;
    begin
        Reason := Prohibition(TableId, FieldNumber);
        if Reason <> '' then
            exit(Reason);
        if IsPartnerField(FieldNumber) or IsOnlyForNew(TableId, FieldNumber) then
            exit('');
        if not VettedFields.OfTable(TableId).Contains(FieldNumber) then
            exit(UnvettedLbl);
        exit('');
    end;

    /// <returns>Why the field may neither be stored as a choice nor change along with another, or ''.</returns>
    procedure Prohibition(TableId: Integer; FieldNumber: Integer): Text
    var
        RecRef: RecordRef;
        Candidate: FieldRef;
        PrimaryKey: KeyRef;
        Index: Integer;
    begin
        if not UpdatableTables().Contains(TableId) then
            exit(TableLbl);
        RecRef.Open(TableId, true);
        if (FieldNumber < 1) or (not RecRef.FieldExist(FieldNumber)) then
            exit(MissingLbl);
        Candidate := RecRef.Field(FieldNumber);
        if not Candidate.Active() then
            exit(MissingLbl);
        if (Candidate.Class() <> FieldClass::Normal) or (FieldNumber >= RecRef.SystemIdNo()) or (not IsSettable(Candidate)) then
            exit(KindLbl);
        PrimaryKey := RecRef.KeyIndex(1);
        for Index := 1 to PrimaryKey.FieldCount() do
            if PrimaryKey.FieldIndex(Index).Number() = FieldNumber then
                exit(KeyLbl);
        if IsSensitive(Candidate.Name()) then
            exit(SensitiveLbl);
        exit('');
    end;

    /// <returns>The number of the field with this name, or 0.</returns>
    procedure NumberOf(TableId: Integer; Name: Text): Integer
    var
        RecRef: RecordRef;
        Index: Integer;
    begin
        if not UpdatableTables().Contains(TableId) then
            exit(0);
        RecRef.Open(TableId, true);
        for Index := 1 to RecRef.FieldCount() do
            if LowerCase(RecRef.FieldIndex(Index).Name()) = LowerCase(Name) then
                exit(RecRef.FieldIndex(Index).Number());
        exit(0);
    end;

    /// <returns>The field's name, or '' if there is no such field.</returns>
    procedure NameOf(TableId: Integer; FieldNumber: Integer): Text
    var
        TableField: Record "Field";
    begin
        if TableField.Get(TableId, FieldNumber) then
            exit(TableField.FieldName);
        exit('');
    end;

    procedure TableNameOf(TableId: Integer): Text
    var
        AllObj: Record AllObj;
    begin
        if AllObj.Get(AllObj."Object Type"::Table, TableId) then
            exit(AllObj."Object Name");
        exit('');
    end;

    /// <summary>Fills an empty temporary table with every field that an administrator may allow.</summary>
    procedure GetAllowable(var TempField: Record "Field" temporary)
    var
        TableField: Record "Field";
        TableId: Integer;
    begin
        foreach TableId in UpdatableTables() do begin
            TableField.SetRange(TableNo, TableId);
            if TableField.FindSet() then
                repeat
                    if Objection(TableId, TableField."No.") = '' then begin
                        TempField := TableField;
                        TempField.Insert(false);
                    end;
                until TableField.Next() = 0;
        end;
        if TempField.FindFirst() then;
    end;

    // The ranges of per-tenant extensions, partners' solutions and AppSource apps. Microsoft's numbers lie below and above.
    procedure IsPartnerField(FieldNumber: Integer): Boolean
    begin
        exit(FieldNumber in [50000 .. 99999, 1000000 .. 74999999]);
    end;

    local procedure IsSettable(Candidate: FieldRef): Boolean
    begin
        exit(Candidate.Type() in [FieldType::Text, FieldType::Code, FieldType::Integer, FieldType::Decimal, FieldType::Boolean,
            FieldType::Date, FieldType::DateFormula, FieldType::Option]);
    end;

    local procedure IsSensitive(Name: Text): Boolean
    var
        Fragments: Text;
        Fragment: Text;
    begin
        if Name in ['Ship', 'Receive', 'Invoice', 'Bill-to Name', 'Pay-to Name', 'Sell-to Customer Name', 'Buy-from Vendor Name'] then
            exit(true);
        Fragments := 'status|posting gr|bank|iban|swift|creditor no|bal. account|no. series|posting no|shipping no|receiving no|' +
            'bill-to customer no|pay-to vendor no|sell-to customer no|buy-from vendor no|dimension set|direct debit|remit-to|currency factor';
        foreach Fragment in Fragments.Split('|') do
            if LowerCase(Name).Contains(Fragment) then
                exit(true);
        exit(false);
    end;
}
