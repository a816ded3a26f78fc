namespace BCWebMCP;

using System.Reflection;

/// <summary>The page that the FactBox sits on: where it is, and which record it shows, or which one a call is aimed at.</summary>
codeunit 77114 "WMCP Host Page"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        CompanyIdentity: Codeunit "WMCP Company Identity";
        RecordNames: Codeunit "WMCP Record Names";
        Shown: RecordRef;
        Selected: RecordRef;
        UnmaskedFields: List of [Integer];
        ShownId: Guid;
        ShownName: Text;
        PageName: Text;
        PageNo: Integer;
        NamedPageNo: Integer;
        ShownTableNo: Integer;
        Listing: Boolean;
        Emptied: Boolean;
        SelectionShared: Boolean;
        Workspace: Boolean;
        OffScreen: Boolean;
        NameWithheld: Boolean;

    procedure ShowRecord(PageId: Integer; Current: Variant)
    begin
        PageNo := PageId;
        Listing := false;
        Emptied := false;
        if not TryTakeRecord(Current) then
            Clear(ShownId);
    end;

    procedure ShowList(PageId: Integer; Current: Variant; Selection: Variant)
    begin
        ShowRecord(PageId, Current);
        if Shown.Number() <> 0 then
            Listing := TryTakeSelection(Selection);
    end;

    procedure ShowWorkspace(PageId: Integer)
    begin
        PageNo := PageId;
        Workspace := true;
    end;

    /// <summary>This page, answering for a record that it does not show. Table 0 and a null id mean no record.</summary>
    procedure AimedAt(RecordTableNo: Integer; Id: Guid): Codeunit "WMCP Host Page"
    var
        Aimed: Codeunit "WMCP Host Page";
    begin
        Aimed.StandIn(PageNo, PageName, CompanyIdentity, RecordTableNo, Id);
        exit(Aimed);
    end;

    procedure StandIn(PageId: Integer; NewPageName: Text; NewCompanyIdentity: Codeunit "WMCP Company Identity"; RecordTableNo: Integer; Id: Guid)
    begin
        PageNo := PageId;
        PageName := NewPageName;
        CompanyIdentity := NewCompanyIdentity;
        ShownTableNo := RecordTableNo;
        ShownId := Id;
        OffScreen := true;
    end;

    procedure IsOffScreen(): Boolean
    begin
        exit(OffScreen);
    end;

    procedure SetEmptied(HasNoRow: Boolean)
    var
        NumberField: FieldRef;
        PrimaryKey: KeyRef;
        BlankText: Text;
    begin
        Emptied := false;
        if not (Listing and HasNoRow) then
            exit;
        // A stray record with no number gives a blank link too.
        PrimaryKey := Shown.KeyIndex(1);
        NumberField := PrimaryKey.FieldIndex(PrimaryKey.FieldCount());
        BlankText := '';
        if NumberField.Type() = FieldType::Integer then
            BlankText := '0';
        Emptied := Format(NumberField.Value(), 0, 9) <> BlankText;
    end;

    procedure DeclareUnmasked(FieldNumber: Integer)
    begin
        if not UnmaskedFields.Contains(FieldNumber) then
            UnmaskedFields.Add(FieldNumber);
    end;

    procedure IsUnmasked(FieldNumber: Integer): Boolean
    begin
        exit(UnmaskedFields.Contains(FieldNumber));
    end;

    /// <summary>For a record type that is off: the record goes by its table's name, until a tool that may do so reloads it.</summary>
    procedure WithholdName(Withheld: Boolean)
    begin
        NameWithheld := Withheld;
    end;

    /// <summary>Whether the list has no row. The record, filters and selection that it last handed over no longer hold.</summary>
    procedure IsEmptied(): Boolean
    begin
        exit(Emptied);
    end;

    /// <summary>Looks up what the host page's triggers should not wait for or fail on.</summary>
    procedure Identify()
    begin
        CompanyIdentity.Load();
        if NamedPageNo <> PageNo then
            IdentifyPage();
    end;

    procedure TableNo(): Integer
    begin
        exit(ShownTableNo);
    end;

    procedure IsList(): Boolean
    begin
        exit(Listing);
    end;

    procedure HasRecord(): Boolean
    begin
        exit((not IsNullGuid(ShownId)) and (not Emptied));
    end;

    /// <summary>Names the record and its company, or is '' if there is no record.</summary>
    procedure Token(): Text
    begin
        if not HasRecord() then
            exit('');
        exit(CompanyIdentity.TokenFor(ShownTableNo, ShownId));
    end;

    /// <summary>The token that another record would have on its own page.</summary>
    procedure TokenOf(var RecRef: RecordRef): Text
    var
        Id: Guid;
    begin
        Id := RecRef.Field(RecRef.SystemIdNo()).Value();
        exit(CompanyIdentity.TokenFor(RecRef.Number(), Id));
    end;

    /// <returns>False unless Given is the token of a record of this company.</returns>
    procedure ParseToken(Given: Text; var RecordTableNo: Integer; var Id: Guid): Boolean
    begin
        exit(CompanyIdentity.ParseToken(Given, RecordTableNo, Id));
    end;

    /// <summary>The page that shows the record, or 0.</summary>
    procedure PageOfRecord(): Integer
    begin
        if OffScreen then
            exit(0);
        exit(PageNo);
    end;

    procedure RecordName(): Text
    begin
        if not HasRecord() then
            exit('');
        if NameWithheld then
            exit(Shown.Name() + ' · turned off for agents');
        exit(ShownName);
    end;

    procedure Description(): Text
    begin
        if not HasRecord() then
            exit(PageName);
        exit(PageName + ' (' + RecordName() + ')');
    end;

    procedure RequireShown(ExpectedToken: Text; Reply: Codeunit "WMCP Reply")
    begin
        if (not HasRecord()) or (ExpectedToken = Token()) then
            exit;
        // Agents pass the record's number, and no number is as long as a token.
        if StrLen(ExpectedToken) in [1 .. 20] then
            Reply.Fail("WMCP Error Code"::RECORD_CHANGED, 'record is not the token of the record that the page shows, ' + RecordName() + '.',
                'Pass context.record from a result about the record that you mean, and not its number or name.');
        Reply.Fail("WMCP Error Code"::RECORD_CHANGED, 'The page now shows ' + RecordName() + ', which is not the record that the call was meant for.',
            'Read the page again, and check with the person which record they mean.');
    end;

    /// <summary>Reads the shown record as it is saved now, under the user's security filters.</summary>
    procedure Reload(var RecRef: RecordRef; Lock: Boolean): Boolean
    begin
        Clear(RecRef);
        RecRef.Open(ShownTableNo);
        RecRef.SecurityFiltering(SecurityFilter::Filtered);
        if Lock then
            RecRef.ReadIsolation(IsolationLevel::UpdLock);
        if not RecRef.GetBySystemId(ShownId) then
            exit(false);
        ShownName := RecordNames.NameOf(RecRef);
        NameWithheld := false;
        exit(true);
    end;

    /// <summary>The list's rows: the user's filters and sorting.</summary>
    procedure GetView(var RecRef: RecordRef)
    begin
        RecRef := Shown.Duplicate();
        RecRef.SecurityFiltering(SecurityFilter::Filtered);
    end;

    procedure SetSelectionShared(IsShared: Boolean)
    begin
        SelectionShared := IsShared;
    end;

    /// <summary>No trigger runs when only the selection changes, so it can be trusted only just after the person has shared it.</summary>
    procedure IsSelectionShared(): Boolean
    begin
        exit(SelectionShared);
    end;

    procedure GetSelection(var RecRef: RecordRef)
    begin
        RecRef := Selected.Duplicate();
        RecRef.SecurityFiltering(SecurityFilter::Filtered);
    end;

    procedure PageContext() Result: JsonObject
    begin
        Result.Add('company', CompanyName());
        Result.Add('page', PageName);
        Result.Add('pageId', PageNo);
    end;

    procedure Context() Result: JsonObject
    begin
        Result := PageContext();
        if not HasRecord() then
            exit;
        Result.Add('record', Token());
        Result.Add('recordName', RecordName());
    end;

    procedure Environment() Result: JsonObject
    begin
        Result := CompanyIdentity.Describe();
        if Workspace then
            Result.Add('workspace', true);
    end;

    [TryFunction]
    local procedure TryTakeRecord(Current: Variant)
    var
        Given: RecordRef;
    begin
        Clear(Shown);
        if Current.IsRecordRef() then begin
            Given := Current;
            Shown := Given.Duplicate();
        end else
            Shown.GetTable(Current);
        ShownTableNo := Shown.Number();
        ShownId := Shown.Field(Shown.SystemIdNo()).Value();
        if HasRecord() then
            ShownName := RecordNames.NameOf(Shown);
    end;

    [TryFunction]
    local procedure TryTakeSelection(Selection: Variant)
    begin
        Clear(Selected);
        Selected.GetTable(Selection);
    end;

    local procedure IdentifyPage()
    var
        AllObj: Record AllObj;
    begin
        NamedPageNo := PageNo;
        PageName := 'Page ' + Format(PageNo, 0, 9);
        if AllObj.ReadPermission() then
            if AllObj.Get(AllObj."Object Type"::Page, PageNo) then
                PageName := AllObj."Object Name";
    end;
}
