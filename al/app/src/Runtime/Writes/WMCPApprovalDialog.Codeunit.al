namespace BCWebMCP;

/// <summary>The one place where a person says yes. No setting and no client can stand in for it.</summary>
codeunit 77131 "WMCP Approval Dialog"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        TokenOnScreen: Text;
        ApproveQst: Label 'An AI agent asks to make this change in %1:\ \%2\Do you approve?', Comment = '%1 = company name, %2 = lines that name the tool and the record, and say what will change';
        OffScreenMsg: Label 'This is not the record on your screen.';

    /// <summary>Screen is the page that the person sees behind the dialog, and never a deferred one.</summary>
    procedure PlaceOver(Screen: Codeunit "WMCP Host Page")
    begin
        TokenOnScreen := Screen.Token();
    end;

    procedure Ask(Title: Text; Host: Codeunit "WMCP Host Page"; Summary: List of [Text]): Boolean
    begin
        exit(Confirm(ApproveQst, false, OneLine(CompanyName()), Body(Title, Host, Host.RecordName(), Summary)));
    end;

    /// <summary>What Ask shows, less the secrets, for the audit.</summary>
    procedure Transcript(Title: Text; Host: Codeunit "WMCP Host Page"; Summary: List of [Text]; Redaction: Codeunit "WMCP Redaction"): Text
    var
        Scrubbed: List of [Text];
        LineFeed: Text[1];
        Line: Text;
        Whole: Text;
    begin
        foreach Line in Summary do
            Scrubbed.Add(Redaction.Scrub(Line));
        Whole := StrSubstNo(ApproveQst, OneLine(CompanyName()), Body(Title, Host, Redaction.Scrub(Host.RecordName()), Scrubbed));
        LineFeed[1] := 10;
        exit(ConvertStr(Whole, '\', LineFeed));
    end;

    local procedure Body(Title: Text; Host: Codeunit "WMCP Host Page"; RecordName: Text; Summary: List of [Text]): Text
    var
        Lines: TextBuilder;
        Line: Text;
    begin
        if Host.HasRecord() and (Host.Token() <> TokenOnScreen) then begin
            Lines.AppendLine(OffScreenMsg);
            Lines.AppendLine();
        end;
        Lines.AppendLine(OneLine(Title));
        if RecordName <> '' then
            Lines.AppendLine(OneLine(RecordName));
        Lines.AppendLine();
        foreach Line in Summary do
            Lines.AppendLine(OneLine(Line));
        exit(Lines.ToText());
    end;

    /// <summary>Keeps text from a record or an agent from starting a line of its own, or reordering the figures beside it.</summary>
    local procedure OneLine(Content: Text) Result: Text
    var
        CharCode: Integer;
        Index: Integer;
    begin
        // A dialog may take a backslash for a line break, so it is shown as its full-width twin.
        Result := ConvertStr(Content, '\', '＼');
        for Index := 1 to StrLen(Result) do begin
            CharCode := Result[Index];
            // Control characters, line and paragraph separators, and direction marks.
            if CharCode in [0 .. 31, 127 .. 159, 8206, 8207, 8232 .. 8238, 8294 .. 8297] then
                Result[Index] := ' ';
        end;
    end;
}
