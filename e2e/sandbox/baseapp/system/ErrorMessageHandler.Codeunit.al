namespace System.Utilities;

codeunit 29 "Error Message Handler"
{
    EventSubscriberInstance = Manual;

    var
        Messages: List of [Text];

    procedure HasErrors(): Boolean
    begin
        exit(Messages.Count() > 0);
    end;

    procedure AppendTo(var TempErrorMessageBuf: Record "Error Message" temporary): Boolean
    var
        MessageText: Text;
        LastId: Integer;
    begin
        TempErrorMessageBuf.Reset();
        if TempErrorMessageBuf.FindLast() then
            LastId := TempErrorMessageBuf.ID;
        foreach MessageText in Messages do begin
            LastId += 1;
            TempErrorMessageBuf.Init();
            TempErrorMessageBuf.ID := LastId;
            TempErrorMessageBuf."Message" := CopyStr(MessageText, 1, MaxStrLen(TempErrorMessageBuf."Message"));
            TempErrorMessageBuf.Insert();
        end;
        exit(Messages.Count() > 0);
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::"Error Message Management", 'OnFindHandler', '', false, false)]
    local procedure ReportState(var Active: Boolean; var HasErrors: Boolean)
    begin
        Active := true;
        HasErrors := Messages.Count() > 0;
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::"Error Message Management", 'OnLogError', '', false, false)]
    local procedure Collect(MessageText: Text)
    begin
        if MessageText <> '' then
            Messages.Add(MessageText);
    end;
}
