namespace BCWebMCP;

/// <summary>One call, as its tool sees it: the record, the way to fail, and what a write must tell the person.</summary>
codeunit 77104 "WMCP Call"
{
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Host: Codeunit "WMCP Host Page";
        Policy: Codeunit "WMCP Policy";
        Reply: Codeunit "WMCP Reply";
        Facts: Codeunit "WMCP Audit Facts";
        Current: RecordRef;
        Summary: List of [Text];
        PinnedFacts: List of [Text];
        CalledTool: Text;
        ActionName: Text;
        DryRun: Boolean;
        OverCeilingTxt: Label '%1 %2 is above the ceiling of %3 %2 that an administrator has set.', Locked = true;

    /// <summary>The table of the page.</summary>
    procedure TableNo(): Integer
    begin
        exit(Host.TableNo());
    end;

    /// <summary>The page's record, freshly read under the user's security filters, with none of the page's filters.</summary>
    procedure GetRecord(var RecRef: RecordRef)
    begin
        if Current.Number() = 0 then
            BindRecord(false);
        RecRef := Current.Duplicate();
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
    var
        RecRef: RecordRef;
    begin
        RecRef.Open(ReadTableNo);
        RecRef.SecurityFiltering(SecurityFilter::Filtered);
        if RecRef.ReadPermission() then
            exit(true);
        // ReadPermission can be false for a user whom a security filter allows part of the table.
        if TryRead(RecRef) then
            exit(true);
        exit(false);
    end;

    /// <summary>Ends the call with PERMISSION_DENIED unless the user MayRead the table.</summary>
    procedure RequireRead(ReadTableNo: Integer)
    var
        RecRef: RecordRef;
    begin
        if MayRead(ReadTableNo) then
            exit;
        RecRef.Open(ReadTableNo);
        Fail("WMCP Error Code"::PERMISSION_DENIED, 'This user may not read the table ' + RecRef.Name() + '.',
            'Tell the person. Only an administrator can grant the permission.');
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

    /// <summary>Opens a page on a record once the call has succeeded, unless the person is typing. A dry run opens nothing.</summary>
    procedure OpenAfterwards(PageId: Integer; RecordToShow: Variant)
    begin
        if not DryRun then
            Reply.OpenAfterwards(PageId, RecordToShow);
    end;

    /// <summary>Tells the audit that the call is about this record, and not the one on the page.</summary>
    procedure NoteRecord(Subject: Variant)
    var
        RecRef: RecordRef;
    begin
        Refer(Subject, RecRef);
        Facts.NoteSubject(Host, RecRef);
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
        Host := NewHost;
        Policy := NewPolicy;
        Reply := NewReply;
        Facts := NewFacts;
    end;

    internal procedure BindRecord(Lock: Boolean)
    begin
        if not Host.HasRecord() then
            Fail("WMCP Error Code"::NO_CURRENT_RECORD, 'The page shows no saved record.',
                'Ask the person to open or save a record, then call again.');
        RequireRead(Host.TableNo());
        if not Host.Reload(Current, Lock) then
            Fail("WMCP Error Code"::RECORD_NOT_FOUND, 'The record on the page no longer exists, or this user may no longer see it.',
                'Ask the person to refresh the page or open another record.');
        Facts.NotePageSubject(Host);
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

    internal procedure GetHost(): Codeunit "WMCP Host Page"
    begin
        exit(Host);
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

    [TryFunction]
    local procedure TryRead(var RecRef: RecordRef)
    begin
        if RecRef.IsEmpty() then
            exit;
    end;
}
