namespace BCWebMCP;

using System.Email;

/// <summary>One call, as its tool sees it: the record, the way to fail, and what a write must tell the person.</summary>
codeunit 77104 "WMCP Call"
{
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        About: Codeunit "WMCP Subject";
        ReadAccess: Codeunit "WMCP Read Access";
        Policy: Codeunit "WMCP Policy";
        Reply: Codeunit "WMCP Reply";
        Facts: Codeunit "WMCP Audit Facts";
        Summary: List of [Text];
        PinnedFacts: List of [Text];
        CalledTool: Text;
        ActionName: Text;
        DryRun: Boolean;
        OverCeilingTxt: Label '%1 %2 is above the ceiling of %3 %2 that an administrator has set.', Locked = true;

    /// <summary>The table of the call's record: the page's, unless the call names another. It is 0 if there is none.</summary>
    procedure TableNo(): Integer
    begin
        exit(About.GetHost().TableNo());
    end;

    /// <summary>The call's record, freshly read under the user's security filters, with none of the page's filters.</summary>
    procedure GetRecord(var RecRef: RecordRef)
    begin
        About.GetRecord(RecRef);
    end;

    /// <summary>
    /// Makes a record that the arguments name the call's record, for GetRecord, the result's context and the audit. It ends
    /// the call if agents are confined to the open record, and this is another.
    /// </summary>
    procedure AimAt(Named: Variant)
    var
        RecRef: RecordRef;
        Id: Guid;
    begin
        Refer(Named, RecRef);
        Id := RecRef.Field(RecRef.SystemIdNo()).Value();
        About.AimAt(RecRef.Number(), Id, false);
    end;

    /// <summary>Makes the open record the call's record, though the arguments name another. It ends the call if none is open.</summary>
    procedure AimAtOpenRecord()
    begin
        About.ReturnToPage();
    end;

    /// <summary>Leaves a read with no record, so that its result and the audit do not name the open one.</summary>
    procedure AimAtCompany()
    begin
        About.LeavePage();
    end;

    /// <summary>Whether the configuration keeps agents to the record that is open.</summary>
    procedure IsConfined(): Boolean
    begin
        exit(Policy.IsConfined());
    end;

    /// <summary>Ends the call with BLOCKED_BY_POLICY if IsConfined. Call it before reading across the company.</summary>
    procedure RequireWholeCompany()
    begin
        Policy.RequireWholeCompany(Reply);
    end;

    /// <summary>Whether one of this tool's actions is turned on, for a call of another action that would have its effect.</summary>
    procedure AllowsAction(OtherAction: Text): Boolean
    begin
        exit(Policy.AllowsAction(CalledTool, OtherAction));
    end;

    /// <summary>Ends the call if an administrator has turned off a switch that is on by default, such as that of a read which this call repeats.</summary>
    procedure RequireNotTurnedOff(SwitchName: Text)
    begin
        Policy.RequireNotTurnedOff(SwitchName, Reply);
    end;

    /// <summary>False for the records, entries and documents of a record type that the configuration has turned off.</summary>
    procedure MayReach(ReachedTableNo: Integer): Boolean
    begin
        exit(Policy.AllowsTable(ReachedTableNo));
    end;

    /// <summary>Ends the call unless policy lets agents reach the table, and the user may read it.</summary>
    procedure RequireReach(ReachedTableNo: Integer)
    begin
        Policy.RequireTable(ReachedTableNo, Reply);
        RequireRead(ReachedTableNo);
    end;

    /// <summary>Gives a row of a result the token of its record, as record, if this user's agents could write with it.</summary>
    procedure AddToken(var Row: JsonObject; Named: Variant)
    var
        RecRef: RecordRef;
    begin
        if not Policy.AllowsEditsAnywhere() then
            exit;
        Refer(Named, RecRef);
        Row.Add('record', About.GetPage().TokenOf(RecRef));
    end;

    /// <summary>Ends the call with a coded error. Hint is the next thing for the agent to try.</summary>
    procedure Fail(ErrorCode: Enum "WMCP Error Code"; ErrorText: Text; Hint: Text)
    begin
        Reply.Fail(ErrorCode, ErrorText, Hint);
    end;

    /// <summary>
    /// Says that some properties of the result qualify the Figures beside them, or with '*' any. Both are lists with commas.
    /// The argument fields then never returns such a figure without its Qualifiers.
    /// </summary>
    procedure Qualify(Figures: Text; Qualifiers: Text)
    begin
        Reply.Qualify(Figures, Qualifiers);
    end;

    /// <summary>Whether the user may read at least part of the table.</summary>
    procedure MayRead(ReadTableNo: Integer): Boolean
    begin
        exit(ReadAccess.Has(ReadTableNo));
    end;

    /// <summary>Ends the call with PERMISSION_DENIED unless the user MayRead the table.</summary>
    procedure RequireRead(ReadTableNo: Integer)
    begin
        ReadAccess.Require(ReadTableNo, Reply);
    end;

    /// <summary>
    /// Adds a line to the dialog in which the person approves a write. Take its figures from the records as the work left
    /// them, and leave out new numbers and times: nothing is written unless the real run discloses the same lines.
    /// </summary>
    procedure Disclose(Line: Text)
    begin
        Summary.Add(Line);
    end;

    /// <summary>As Disclose, for a fact that must not change between the two runs but is not worth showing.</summary>
    procedure Pin(Fact: Text)
    begin
        PinnedFacts.Add(Fact);
    end;

    /// <summary>Ends the call with BLOCKED_BY_POLICY if an amount in local currency, of either sign, is above the ceiling.</summary>
    procedure CheckAmount(AmountLCY: Decimal)
    var
        Json: Codeunit "WMCP Json";
    begin
        if Policy.AmountCeiling() = 0 then
            exit;
        if Abs(AmountLCY) > Policy.AmountCeiling() then
            Fail("WMCP Error Code"::BLOCKED_BY_POLICY,
                StrSubstNo(OverCeilingTxt, Json.DecimalText(AmountLCY), Json.CurrencyName(''), Json.DecimalText(Policy.AmountCeiling())),
                'The person can do this in Business Central themselves. Do not split it up to get under the ceiling.');
    end;

    /// <summary>The fields of a table that an administrator has put on the allow-list of bc_update_fields.</summary>
    procedure ListedFields(ListedTableNo: Integer): List of [Integer]
    begin
        exit(Policy.ListedFields(ListedTableNo));
    end;

    /// <summary>True in the run that is rolled back. Skip there what a rollback cannot undo, such as an HTTP request.</summary>
    procedure IsDryRun(): Boolean
    begin
        exit(DryRun);
    end;

    /// <summary>
    /// Opens a page on a record once the call has succeeded, unless the person is typing. A dry run opens nothing, and nor
    /// does a write that has nothing to do with the page that the person is on.
    /// </summary>
    procedure OpenAfterwards(PageId: Integer; RecordToShow: Variant)
    begin
        if About.BelongsToPage() and (not DryRun) then
            Reply.OpenAfterwards(PageId, RecordToShow);
    end;

    /// <summary>As OpenAfterwards, from any page, for the editor in which the person sends or discards a saved draft.</summary>
    internal procedure OpenEditorAfterwards(MessageId: Guid; Scenario: Enum "Email Scenario")
    begin
        if not DryRun then
            Reply.GetNextPage().ChooseEditor(MessageId, Scenario);
    end;

    /// <summary>Tells the audit that the call is about this record, and not the one on the page.</summary>
    procedure NoteRecord(Subject: Variant)
    var
        RecRef: RecordRef;
    begin
        Refer(Subject, RecRef);
        Facts.NoteSubject(About.GetPage(), RecRef);
    end;

    /// <summary>Tells the audit that the write has made this document, which PageId shows. A dry run makes none.</summary>
    procedure NoteMade(PageId: Integer; Document: Variant)
    var
        RecRef: RecordRef;
    begin
        if DryRun then
            exit;
        Refer(Document, RecRef);
        Facts.NoteMade(PageId, RecRef);
    end;

    /// <summary>The call is not about the page's record, even if it finds no other.</summary>
    procedure NoteNoRecord()
    begin
        Facts.NoteNoSubject();
    end;

    internal procedure Start(ToolName: Text; NewHost: Codeunit "WMCP Host Page"; NewPolicy: Codeunit "WMCP Policy"; NewReply: Codeunit "WMCP Reply"; NewFacts: Codeunit "WMCP Audit Facts")
    begin
        CalledTool := ToolName;
        About.Start(NewHost, NewPolicy, NewReply, NewFacts);
        Policy := NewPolicy;
        Reply := NewReply;
        Facts := NewFacts;
    end;

    internal procedure MarkAsDryRun()
    begin
        DryRun := true;
    end;

    /// <summary>Heads the dialog in place of the title of a tool that does several things.</summary>
    procedure NameAction(NewActionName: Text)
    begin
        ActionName := NewActionName;
        Facts.NameAction(NewActionName);
    end;

    internal procedure GetHeading(ToolTitle: Text): Text
    begin
        if ActionName = '' then
            exit(ToolTitle);
        exit(ActionName);
    end;

    internal procedure GetToolName(): Text
    begin
        exit(CalledTool);
    end;

    internal procedure GetSubject(): Codeunit "WMCP Subject"
    begin
        exit(About);
    end;

    /// <summary>The page, as if it showed the call's record.</summary>
    internal procedure GetHost(): Codeunit "WMCP Host Page"
    begin
        exit(About.GetHost());
    end;

    internal procedure GetReply(): Codeunit "WMCP Reply"
    begin
        exit(Reply);
    end;

    internal procedure GetSummary(): List of [Text]
    begin
        exit(Summary);
    end;

    /// <summary>All that was disclosed or pinned, as one text to compare.</summary>
    internal procedure GetOutcome() Result: Text
    var
        Json: Codeunit "WMCP Json";
        Outcome: JsonArray;
    begin
        Outcome.Add(Json.TextArray(Summary));
        Outcome.Add(Json.TextArray(PinnedFacts));
        Outcome.WriteTo(Result);
    end;

    local procedure Refer(Given: Variant; var RecRef: RecordRef)
    begin
        if Given.IsRecordRef() then
            RecRef := Given
        else
            RecRef.GetTable(Given);
    end;
}
