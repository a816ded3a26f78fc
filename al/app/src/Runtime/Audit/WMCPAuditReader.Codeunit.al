namespace BCWebMCP;

/// <summary>What the audit's pages show of an entry, and where its links lead.</summary>
codeunit 77158 "WMCP Audit Reader"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;
    Permissions = tabledata "WMCP Audit Entry" = r;

    var
        NoRecordErr: Label 'This entry is not about one record.';
        NothingMadeErr: Label 'This entry names no document that was made.';
        GoneErr: Label '%1 no longer exists, or you may not see it.', Comment = '%1 = name of a record';
        NoPageErr: Label 'This entry does not say which page shows %1.', Comment = '%1 = name of a record';

    /// <summary>Leaves anyone but an administrator only their own entries.</summary>
    procedure Confine(var AuditEntry: Record "WMCP Audit Entry")
    var
        Setup: Record "WMCP Setup";
    begin
        if Setup.WritePermission() then
            exit;
        // The user can neither see nor clear a filter in group 2.
        AuditEntry.FilterGroup(2);
        AuditEntry.SetRange("User Security ID", UserSecurityId());
        AuditEntry.FilterGroup(0);
    end;

    procedure DialogOf(AuditEntry: Record "WMCP Audit Entry") Lines: List of [Text]
    var
        Stored: InStream;
        Line: Text;
    begin
        if AuditEntry."Entry No." = 0 then
            exit;
        AuditEntry.CalcFields("Dialog Text");
        AuditEntry."Dialog Text".CreateInStream(Stored, TextEncoding::UTF8);
        while not Stored.EOS() do begin
            Stored.ReadText(Line);
            Lines.Add(Line);
        end;
    end;

    procedure ArgumentsOf(AuditEntry: Record "WMCP Audit Entry") Result: Text
    var
        JsonLayout: Codeunit "WMCP Json Layout";
        Parsed: JsonObject;
        Stored: InStream;
    begin
        AuditEntry.CalcFields("Long Arguments");
        AuditEntry."Long Arguments".CreateInStream(Stored, TextEncoding::UTF8);
        if Stored.EOS() then
            Result := AuditEntry.Arguments
        else
            Stored.ReadText(Result);
        // 0.1.0 kept only the start of long arguments, which is not JSON.
        if Parsed.ReadFrom(Result) then
            Result := JsonLayout.Indented(Parsed.AsToken());
    end;

    procedure OpenRecord(AuditEntry: Record "WMCP Audit Entry")
    var
        RecRef: RecordRef;
        PageNo: Integer;
    begin
        if AuditEntry."Record Token" = '' then
            Error(NoRecordErr);
        RecRef.Open(AuditEntry."Table No.");
        RecRef.SecurityFiltering(SecurityFilter::Filtered);
        if not RecRef.GetBySystemId(SystemIdIn(AuditEntry."Record Token")) then
            Error(GoneErr, AuditEntry."Record Name");
        PageNo := CardOf(RecRef, AuditEntry."Page No.");
        if PageNo = 0 then
            Error(NoPageErr, AuditEntry."Record Name");
        Show(PageNo, RecRef);
    end;

    /// <summary>Opens each that is still there, such as a shipment with its invoice on top.</summary>
    procedure OpenDocumentsMade(AuditEntry: Record "WMCP Audit Entry")
    var
        Links: JsonArray;
        Link: JsonToken;
        Stored: InStream;
        AnyOpened: Boolean;
    begin
        if AuditEntry."Documents Made" = '' then
            Error(NothingMadeErr);
        AuditEntry.CalcFields("Document Links");
        AuditEntry."Document Links".CreateInStream(Stored, TextEncoding::UTF8);
        Links.ReadFrom(Stored);
        foreach Link in Links do
            if Follow(Link.AsObject()) then
                AnyOpened := true;
        if not AnyOpened then
            Error(GoneErr, AuditEntry."Documents Made");
    end;

    local procedure Follow(Link: JsonObject): Boolean
    var
        Target: Codeunit "WMCP Arguments";
        RecRef: RecordRef;
    begin
        Target.Load(Link);
        RecRef.Open(Target.GetInteger('table', 0));
        RecRef.SecurityFiltering(SecurityFilter::Filtered);
        RecRef.SetPosition(Target.GetText('position'));
#pragma warning disable AA0181 // This finds one row by its key.
        if not RecRef.Find('=') then
            exit(false);
#pragma warning restore AA0181
        Show(Target.GetInteger('page', 0), RecRef);
        exit(true);
    end;

    local procedure Show(PageNo: Integer; var RecRef: RecordRef)
    var
        RecordToShow: Variant;
    begin
        RecordToShow := RecRef;
        Page.Run(PageNo, RecordToShow);
    end;

    local procedure CardOf(var RecRef: RecordRef; Otherwise: Integer): Integer
    var
        Kind: Codeunit "WMCP Document Layout";
        RecordTypes: Codeunit "WMCP Record Types";
        Card: Interface "WMCP Card";
    begin
        if RecordTypes.NameOf(RecRef.Number()) <> '' then begin
            Card := RecordTypes.OfTable(RecRef.Number());
            exit(Card.CardPageId());
        end;
        if Kind.LoadFor(RecRef) then
            exit(Kind.PageId());
        exit(Otherwise);
    end;

    local procedure SystemIdIn(Token: Text) Id: Guid
    var
        CompanyIdentity: Codeunit "WMCP Company Identity";
        TableNo: Integer;
    begin
        CompanyIdentity.SplitToken(Token, TableNo, Id);
    end;
}
