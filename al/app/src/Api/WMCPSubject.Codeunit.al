namespace BCWebMCP;

/// <summary>The record that a call is about: the one on the page, one that the call names, or none.</summary>
codeunit 77108 "WMCP Subject"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        OwnPage: Codeunit "WMCP Host Page";
        Host: Codeunit "WMCP Host Page";
        Policy: Codeunit "WMCP Policy";
        Reply: Codeunit "WMCP Reply";
        Facts: Codeunit "WMCP Audit Facts";
        Current: RecordRef;
        TargetTables: List of [Integer];
        ObeysRecordTypes: Boolean;
        AboutNoRecord: Boolean;
        FitsPage: Boolean;

    procedure Start(NewPage: Codeunit "WMCP Host Page"; NewPolicy: Codeunit "WMCP Policy"; NewReply: Codeunit "WMCP Reply"; NewFacts: Codeunit "WMCP Audit Facts")
    begin
        OwnPage := NewPage;
        Host := NewPage;
        Policy := NewPolicy;
        Reply := NewReply;
        Facts := NewFacts;
    end;

    /// <summary>A partner's tool for one page answers to its own switch alone, whatever the table of that page.</summary>
    procedure Govern(var TempTool: Record "WMCP Catalog Entry" temporary; NewTargetTables: List of [Integer])
    begin
        ObeysRecordTypes := TempTool."Built In" or TempTool."Company Wide";
        if not Policy.IsConfined() then
            TargetTables := NewTargetTables;
        AboutNoRecord := TempTool."Record Optional";
        FitsPage := TempTool."Fits Page";
    end;

    procedure GetPage(): Codeunit "WMCP Host Page"
    begin
        exit(OwnPage);
    end;

    /// <summary>The page, as if it showed the call's record.</summary>
    procedure GetHost(): Codeunit "WMCP Host Page"
    begin
        exit(Host);
    end;

    /// <summary>So that the page's record is never taken for the one that a call names.</summary>
    procedure LeavePage()
    var
        NoId: Guid;
    begin
        Host := OwnPage.AimedAt(0, NoId);
        Clear(Current);
        Facts.NoteNoSubject();
    end;

    procedure ReturnToPage()
    begin
        Host := OwnPage;
        Bind(false);
    end;

    procedure AimAt(TableNo: Integer; Id: Guid; Lock: Boolean)
    begin
        Host := OwnPage.AimedAt(TableNo, Id);
        if Host.Token() = OwnPage.Token() then
            Host := OwnPage
        else
            Policy.RequireWholeCompany(Reply);
        Bind(Lock);
    end;

    /// <summary>Binds the record that a write's token names. Shown is the token of what the page showed when the agent asked.</summary>
    procedure AimAtToken(Token: Text; Shown: Text; Lock: Boolean)
    var
        TableNo: Integer;
        Id: Guid;
    begin
        if AboutNoRecord then begin
            LeavePage();
            exit;
        end;
        if TargetTables.Count() = 0 then begin
            OwnPage.RequireShown(Token, Reply);
            OwnPage.RequireShown(Shown, Reply);
            Bind(Lock);
            exit;
        end;
        LeavePage();
        if not OwnPage.ParseToken(Token, TableNo, Id) then
            Reply.Fail("WMCP Error Code"::RECORD_CHANGED, 'record is not the token of a record in ' + CompanyName() + '.',
                'Pass context.record from a result about the record that you mean, and not its number or name.');
        if not TargetTables.Contains(TableNo) then
            Reply.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'record names a kind of record that this tool does not change.',
                'Pass the token of a record in one of these tables: ' + TargetNames() + '.');
        AimAt(TableNo, Id, Lock);
    end;

    procedure Bind(Lock: Boolean)
    var
        ReadAccess: Codeunit "WMCP Read Access";
    begin
        if Host.IsOffScreen() and (not Host.HasRecord()) then
            Reply.Fail("WMCP Error Code"::NO_CURRENT_RECORD, 'The call names no record, and the page shows none that this tool is about.',
                'Name the record in the arguments, or ask the person to open it.');
        if not Host.HasRecord() then
            Reply.Fail("WMCP Error Code"::NO_CURRENT_RECORD, 'The page shows no saved record.',
                'Ask the person to open or save a record, then call again.');
        if ObeysRecordTypes then
            Policy.RequireTable(Host.TableNo(), Reply);
        ReadAccess.Require(Host.TableNo(), Reply);
        if not Host.Reload(Current, Lock) then
            FailAsGone();
        Facts.NotePageSubject(Host);
    end;

    /// <summary>Whether the call has to do with the page that the person is on, so that a page opened on top is no surprise.</summary>
    procedure BelongsToPage(): Boolean
    begin
        if Host.HasRecord() then
            exit(not Host.IsOffScreen());
        exit(FitsPage);
    end;

    procedure GetRecord(var RecRef: RecordRef)
    begin
        if Current.Number() = 0 then
            Bind(false);
        RecRef := Current.Duplicate();
    end;

    local procedure FailAsGone()
    begin
        if Host.IsOffScreen() then
            Reply.Fail("WMCP Error Code"::RECORD_NOT_FOUND, 'The record no longer exists, or this user may no longer see it.',
                'Look it up again. A document that was posted in full is found under its posted kind and number.');
        Reply.Fail("WMCP Error Code"::RECORD_NOT_FOUND, 'The record on the page no longer exists, or this user may no longer see it.',
            'Ask the person to refresh the page or open another record.');
    end;

    local procedure TargetNames(): Text
    var
        Display: Codeunit "WMCP Display";
        RecRef: RecordRef;
        Names: List of [Text];
        TableNo: Integer;
    begin
        foreach TableNo in TargetTables do begin
            RecRef.Open(TableNo, true);
            Names.Add(RecRef.Name());
            RecRef.Close();
        end;
        exit(Display.Join(Names, ', '));
    end;
}
