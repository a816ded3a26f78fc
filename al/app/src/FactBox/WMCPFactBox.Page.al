namespace BCWebMCP;

/// <summary>
/// Offers the host page's tools to agents. Put it first in a page's FactBoxes with UpdatePropagation = Both, and call
/// ShowRecord or ShowList from the page's OnAfterGetCurrRecord.
/// </summary>
page 77100 "WMCP FactBox"
{
    ApplicationArea = All;
    Caption = 'AI agents';
    // Every user may run it, or the call from the host page would close that page for those without our permission set.
    InherentEntitlements = X;
    InherentPermissions = X;
    PageType = CardPart;

    layout
    {
        area(Content)
        {
            usercontrol(Bridge; "WMCP Bridge")
            {
                ApplicationArea = All;

                trigger OnMessage(Payload: Text)
                begin
                    Answer(Payload);
                end;
            }
        }
    }

    var
        Endpoint: Codeunit "WMCP Endpoint";

    /// <summary>The host page now shows this record. Never fails.</summary>
    procedure ShowRecord(PageId: Integer; Current: Variant)
    begin
        Endpoint.ShowRecord(PageId, Current);
        SendState();
    end;

    /// <summary>As ShowRecord, for a list. Selection is a record that CurrPage.SetSelectionFilter has filtered.</summary>
    procedure ShowList(PageId: Integer; Current: Variant; Selection: Variant)
    begin
        Endpoint.ShowList(PageId, Current, Selection);
        SendState();
    end;

    local procedure Answer(Payload: Text)
    var
        Replies: List of [Text];
        Reply: Text;
    begin
        Replies := Endpoint.Receive(Payload);
        foreach Reply in Replies do
            CurrPage.Bridge.WebMcpReceive(Reply);
        // Only after the reply: posting may have deleted the record that the page is on.
        if Endpoint.HasWritten() then
            CurrPage.Update(false);
        Endpoint.OpenRequestedPage();
    end;

    local procedure SendState()
    begin
        if not TrySendState() then
            ClearLastError();
    end;

    [TryFunction]
    local procedure TrySendState()
    var
        StateMessage: Text;
    begin
        StateMessage := Endpoint.StateMessage();
        if StateMessage <> '' then
            CurrPage.Bridge.WebMcpReceive(StateMessage);
    end;
}
