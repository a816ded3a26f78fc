namespace BCWebMCP;

/// <summary>What a call turns out to be about. Its steps share one instance, which outlives their rollbacks.</summary>
codeunit 77157 "WMCP Audit Facts"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        RecordNames: Codeunit "WMCP Record Names";
        Made: JsonArray;
        MadeNames: List of [Text];
        ActionName: Text;
        SubjectName: Text;
        SubjectToken: Text;
        ShownDialog: Text;
        SubjectTableNo: Integer;
        SubjectPageNo: Integer;
        HasOwnSubject: Boolean;

    procedure NameAction(NewName: Text)
    begin
        ActionName := NewName;
    end;

    /// <summary>The call is about this record, and not the one on the page.</summary>
    procedure NoteSubject(Host: Codeunit "WMCP Host Page"; var RecRef: RecordRef)
    begin
        SetSubject(RecRef.Number(), Host.TokenOf(RecRef), RecordNames.NameOf(RecRef), 0);
    end;

    procedure NoteNoSubject()
    begin
        SetSubject(0, '', '', 0);
    end;

    /// <summary>The call is about the record that the page shows now, wherever the person goes next.</summary>
    procedure NotePageSubject(Host: Codeunit "WMCP Host Page")
    begin
        SetSubject(Host.TableNo(), Host.Token(), Host.RecordName(), Host.PageOfRecord());
    end;

    procedure NoteDialog(Content: Text)
    begin
        ShownDialog := Content;
    end;

    procedure NoteMade(PageId: Integer; var RecRef: RecordRef)
    var
        Row: JsonObject;
    begin
        MadeNames.Add(RecordNames.NameOf(RecRef));
        Row.Add('table', RecRef.Number());
        Row.Add('position', RecRef.GetPosition(false));
        Row.Add('page', PageId);
        Made.Add(Row);
    end;

    /// <summary>Fills in a row that is about to be inserted. Only one that is committed with the write names what was made.</summary>
    procedure Fill(var AuditEntry: Record "WMCP Audit Entry"; Host: Codeunit "WMCP Host Page"; Redaction: Codeunit "WMCP Redaction"; Written: Boolean)
    var
        Display: Codeunit "WMCP Display";
        Stored: OutStream;
    begin
        if not HasOwnSubject then
            NotePageSubject(Host);
        AuditEntry."Action Name" := CopyStr(ActionName, 1, MaxStrLen(AuditEntry."Action Name"));
        AuditEntry."Table No." := SubjectTableNo;
        AuditEntry."Page No." := SubjectPageNo;
        AuditEntry."Record Token" := CopyStr(SubjectToken, 1, MaxStrLen(AuditEntry."Record Token"));
        AuditEntry."Record Name" := CopyStr(Redaction.Scrub(SubjectName), 1, MaxStrLen(AuditEntry."Record Name"));
        AuditEntry."Open Page" := CopyStr(Redaction.Scrub(Host.Description()), 1, MaxStrLen(AuditEntry."Open Page"));
        if ShownDialog <> '' then begin
            AuditEntry."Dialog Text".CreateOutStream(Stored, TextEncoding::UTF8);
            Stored.WriteText(ShownDialog);
        end;
        if Written and (Made.Count() > 0) then begin
            AuditEntry."Documents Made" := CopyStr(Redaction.Scrub(Display.Join(MadeNames, '; ')), 1, MaxStrLen(AuditEntry."Documents Made"));
            AuditEntry."Document Links".CreateOutStream(Stored, TextEncoding::UTF8);
            Made.WriteTo(Stored);
        end;
    end;

    local procedure SetSubject(TableNo: Integer; Token: Text; Name: Text; PageNo: Integer)
    begin
        HasOwnSubject := true;
        SubjectTableNo := TableNo;
        SubjectToken := Token;
        SubjectName := Name;
        SubjectPageNo := PageNo;
    end;
}
