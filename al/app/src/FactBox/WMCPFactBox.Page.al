namespace BCWebMCP;

/// <summary>
/// Offers the host page's tools to agents. Put it first in a page's FactBoxes, as the extensions in the folder Pages do, and
/// call ShowRecord or ShowList from the page's OnAfterGetCurrRecord. A list also links "No." to a field that no row leaves blank.
/// </summary>
page 77100 "WMCP FactBox"
{
    ApplicationArea = All;
    Caption = 'AI agents';
    DeleteAllowed = false;
    // Every user may run it, or the call from the host page would close that page for those without our permission set.
    InherentEntitlements = X;
    InherentPermissions = X;
    InsertAllowed = false;
    PageType = CardPart;
    SourceTable = "WMCP Host Link";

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
        if not GuiAllowed() then
            exit;
        Endpoint.ShowRecord(PageId, Current);
        SendState();
    end;

    /// <summary>As ShowRecord, for a list. Selection is a record that CurrPage.SetSelectionFilter has filtered.</summary>
    procedure ShowList(PageId: Integer; Current: Variant; Selection: Variant)
    begin
        if not GuiAllowed() then
            exit;
        Endpoint.ShowList(PageId, Current, Selection);
        SendState();
    end;

    local procedure Answer(Payload: Text)
    var
        Replies: List of [Text];
        Reply: Text;
    begin
        Endpoint.SetListEmpty(IsLinkedToNoRow());
        Replies := Endpoint.Receive(Payload);
        foreach Reply in Replies do
            CurrPage.Bridge.WebMcpReceive(Reply);
        // Only after the reply: posting may have deleted the record that the page is on.
        if Endpoint.HasWritten() then
            CurrPage.Update(false);
        Endpoint.OpenRequestedPage();
    end;

    // A list that a filter has emptied runs none of its triggers, but its link to this part becomes blank.
    local procedure IsLinkedToNoRow(): Boolean
    var
        LinkFilter: Text;
    begin
        Rec.FilterGroup(4);
        LinkFilter := Rec.GetFilter("No.");
        Rec.FilterGroup(0);
        exit(LinkFilter = '''''');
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
