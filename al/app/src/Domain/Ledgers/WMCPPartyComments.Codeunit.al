namespace BCWebMCP;

using Microsoft.Foundation.Comment;
using Microsoft.Sales.Customer;

/// <summary>Adds to the comment sheet of a customer or vendor.</summary>
codeunit 77285 "WMCP Party Comments"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        CommentMsg: Label 'New comment, dated %1: %2', Comment = '%1 = a date, %2 = the text';

    /// <summary>Topic, such as a document's number, goes before the text unless that has it. A long text takes several lines.</summary>
    procedure Add(Call: Codeunit "WMCP Call"; var Party: RecordRef; Topic: Text; Content: Text; var Data: JsonObject)
    var
        CommentLine: Record "Comment Line";
        FieldValues: Codeunit "WMCP Field Values";
        Parts: JsonArray;
    begin
        FieldValues.RequireOneLine(Call, 'comment', Content);
        Content := Content.Trim();
        if Content = '' then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'comment is blank.', 'Pass its text, or omit it.');
        if Topic <> '' then
            if not Content.StartsWith(Topic + ':') then
                Content := Topic + ': ' + Content;
        Call.Disclose(StrSubstNo(CommentMsg, WorkDate(), Content));
        FindEnd(Call, Party, CommentLine);
        while Content <> '' do begin
            CommentLine.Init();
            CommentLine."Line No." += 10000;
            CommentLine."Date" := WorkDate();
            CommentLine.Comment := CopyStr(TakeLine(Content, MaxStrLen(CommentLine.Comment)), 1, MaxStrLen(CommentLine.Comment));
            CommentLine.Insert(true);
            Parts.Add(CommentLine.Comment);
        end;
        Data.Add('commentLines', Parts);
    end;

    /// <summary>Gives CommentLine the key of the sheet's last line, or line number 0.</summary>
    local procedure FindEnd(Call: Codeunit "WMCP Call"; var Party: RecordRef; var CommentLine: Record "Comment Line")
    var
        LastCommentLine: Record "Comment Line";
        FieldIndex: Codeunit "WMCP Field Index";
    begin
        Call.RequireRead(Database::"Comment Line");
        if Party.Number() = Database::Customer then
            CommentLine."Table Name" := CommentLine."Table Name"::Customer
        else
            CommentLine."Table Name" := CommentLine."Table Name"::Vendor;
        CommentLine."No." := FieldIndex.Named(Party, 'No.').Value();
        LastCommentLine.ReadIsolation(IsolationLevel::UpdLock);
        LastCommentLine.SetRange("Table Name", CommentLine."Table Name");
        LastCommentLine.SetRange("No.", CommentLine."No.");
        if LastCommentLine.FindLast() then
            CommentLine."Line No." := LastCommentLine."Line No.";
    end;

    /// <summary>Cuts the first line off Rest, between words if it can.</summary>
    local procedure TakeLine(var Rest: Text; Width: Integer) Line: Text
    var
        CharCode: Integer;
        Length: Integer;
    begin
        Length := StrLen(Rest);
        if Length > Width then begin
            Line := CopyStr(Rest, 1, Width + 1);
            Length := Line.LastIndexOf(' ');
        end;
        if Length = 0 then begin
            Length := Width;
            CharCode := Rest[Width];
            // The first half of a character such as an emoji stays with its second.
            if CharCode in [55296 .. 56319] then
                Length -= 1;
        end;
        Line := DelChr(CopyStr(Rest, 1, Length), '>', ' ');
        Rest := DelChr(CopyStr(Rest, Length + 1), '<', ' ');
    end;
}
