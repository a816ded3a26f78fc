namespace Microsoft.Finance.GeneralLedger.Preview;

using System.Utilities;

/// Posts for real, keeps copies of the entries and rolls back. Run always fails: ask IsSuccess.
codeunit 19 "Gen. Jnl.-Post Preview"
{
    trigger OnRun()
    var
        ErrorMessageManagement: Codeunit "Error Message Management";
        LocalHandler: Codeunit "Error Message Handler";
        HandlerIsLocal: Boolean;
        Completed: Boolean;
    begin
        LastErrorText := '';
        Clear(Entries);
        ClearLastError();
        // With no handler of the caller's, collected errors end here and the caller gets an empty one.
        HandlerIsLocal := ErrorMessageManagement.Activate(LocalHandler);
        BindSubscription(Entries);
        Completed := RunPreview();
        UnbindSubscription(Entries);
        if HandlerIsLocal then
            UnbindSubscription(LocalHandler);
        if Completed then
            Error('The posting did not stop for the preview.');
        LastErrorText := GetLastErrorText();
        if not IsSuccess() then
            ErrorMessageManagement.LogSimpleErrorMessage(LastErrorText);
        Error('');
    end;

    var
        Entries: Codeunit "Posting Preview Event Handler";
        PreviewSubscriber: Variant;
        PreviewRecord: Variant;
        LastErrorText: Text;
        PreviewEndedErr: Label 'The preview is over.';

    /// The subscriber must be bound already.
    procedure SetContext(Subscriber: Variant; RecVar: Variant)
    begin
        PreviewSubscriber := Subscriber;
        PreviewRecord := RecVar;
    end;

    procedure IsSuccess(): Boolean
    begin
        exit(LastErrorText = PreviewEndedErr);
    end;

    procedure GetPreviewHandler(var ResultPostingPreviewEventHandler: Codeunit "Posting Preview Event Handler")
    begin
        ResultPostingPreviewEventHandler := Entries;
    end;

    procedure ThrowError()
    begin
        Error(PreviewEndedErr);
    end;

    [CommitBehavior(CommitBehavior::Error)]
    local procedure RunPreview() Result: Boolean
    begin
        OnRunPreview(Result, PreviewSubscriber, PreviewRecord);
    end;

    [IntegrationEvent(false, false)]
    local procedure OnRunPreview(var Result: Boolean; Subscriber: Variant; RecVar: Variant)
    begin
    end;
}
