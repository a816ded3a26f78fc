namespace System.Utilities;

/// While a handler is active, logged errors are collected and the transaction ends with an empty error.
codeunit 28 "Error Message Management"
{
    /// Binds the handler, unless another is already active.
    procedure Activate(var ErrorMessageHandler: Codeunit "Error Message Handler"): Boolean
    begin
        if IsActive() then
            exit(false);
        ClearLastError();
        exit(BindSubscription(ErrorMessageHandler));
    end;

    procedure IsActive() Active: Boolean
    var
        HasErrors: Boolean;
    begin
        OnFindHandler(Active, HasErrors);
    end;

    procedure LogSimpleErrorMessage(ErrorMessage: Text): Boolean
    begin
        if not IsActive() then
            Error('%1', ErrorMessage);
        OnLogError(ErrorMessage);
        exit(true);
    end;

    procedure Finish(ContextVariant: Variant)
    var
        Active: Boolean;
        HasErrors: Boolean;
    begin
        OnFindHandler(Active, HasErrors);
        if HasErrors then
            Error('');
    end;

    [InternalEvent(false)]
    local procedure OnFindHandler(var Active: Boolean; var HasErrors: Boolean)
    begin
    end;

    [InternalEvent(false)]
    local procedure OnLogError(MessageText: Text)
    begin
    end;
}
