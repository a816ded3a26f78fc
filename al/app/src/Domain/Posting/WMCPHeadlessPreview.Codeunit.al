namespace BCWebMCP;

using Microsoft.Finance.GeneralLedger.Ledger;
using Microsoft.Finance.GeneralLedger.Preview;
using System.Utilities;

/// <summary>Runs Business Central's posting preview without its page.</summary>
codeunit 77252 "WMCP Headless Preview"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    /// <summary>Subscriber is a bound instance of the codeunit that serves previews of this header.</summary>
    /// <returns>Why posting would fail: nothing if it would not.</returns>
    procedure FindProblems(Subscriber: Variant; Header: Variant) Problems: List of [Text]
    var
        ErrorMessageManagement: Codeunit "Error Message Management";
        ErrorMessageHandler: Codeunit "Error Message Handler";
        GenJnlPostPreview: Codeunit "Gen. Jnl.-Post Preview";
        PostingPreviewEventHandler: Codeunit "Posting Preview Event Handler";
        GLEntries: RecordRef;
        Activated: Boolean;
    begin
        // Without a handler of our own, the errors would go to one inside the preview.
        Activated := ErrorMessageManagement.Activate(ErrorMessageHandler);
        GenJnlPostPreview.SetContext(Subscriber, Header);
        // It fails even when it succeeds.
        if not GenJnlPostPreview.Run() then
            if not GenJnlPostPreview.IsSuccess() then
                Problems := Collected(ErrorMessageHandler);
        if Activated then
            UnbindSubscription(ErrorMessageHandler);
        if Problems.Count() > 0 then
            exit;
        GenJnlPostPreview.GetPreviewHandler(PostingPreviewEventHandler);
        // Some versions call a posting with no G/L entries, such as a receipt, inconsistent.
        PostingPreviewEventHandler.GetEntries(Database::"G/L Entry", GLEntries);
        if not (GLEntries.IsEmpty() or PostingPreviewEventHandler.IsTransactionConsistent()) then
            Problems.Add('The G/L entries would not balance.');
    end;

    local procedure Collected(var ErrorMessageHandler: Codeunit "Error Message Handler") Problems: List of [Text]
    var
        TempErrorMessage: Record "Error Message" temporary;
        LastError: Text;
    begin
        LastError := GetLastErrorText();
        ErrorMessageHandler.AppendTo(TempErrorMessage);
        TempErrorMessage.SetFilter("Message", '<>%1', '');
        if TempErrorMessage.FindSet() then
            repeat
                if not Problems.Contains(TempErrorMessage."Message") then
                    Problems.Add(TempErrorMessage."Message");
            until (TempErrorMessage.Next() = 0) or (Problems.Count() = 20);
        if Problems.Count() = 0 then
            Problems.Add(DelChr('Business Central stopped the posting. ' + LastError, '>', ' '));
    end;
}
