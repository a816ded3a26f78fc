namespace Microsoft.Utilities;

codeunit 1330 "Instruction Mgt."
{
    procedure IsEnabled(InstructionType: Code[50]): Boolean
    var
        Result: Boolean;
    begin
        Result := true;
        OnAfterIsEnabled(InstructionType, Result);
        exit(Result);
    end;

    procedure DefaultDimPrioritiesCode(): Code[50]
    begin
        exit('DIMENSION PRIORITIES');
    end;

    [IntegrationEvent(false, false)]
    local procedure OnAfterIsEnabled(InstructionType: Code[50]; var Result: Boolean)
    begin
    end;
}
