namespace BCWebMCP;

/// <summary>
/// Offers the host page's tools to agents. Put it first in a page's FactBoxes, as the extensions in the folder Pages do, and
/// call ShowRecord or ShowList from the page's OnAfterGetCurrRecord. A list also links "No.", or "Entry No." if it is an
/// integer, to the last field of its key.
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

    // A list that a filter has emptied runs none of its own triggers, but its link to this part becomes blank or zero.
    trigger OnFindRecord(Which: Text): Boolean
    begin
        if GuiAllowed() then
            FollowLink();
#pragma warning disable AA0181 // The page goes on with Next.
        exit(Rec.Find(Which));
#pragma warning restore AA0181
    end;

    var
        Endpoint: Codeunit "WMCP Endpoint";
        NotMadeMsg: Label 'Nothing was changed. What you approved could not be carried out:\ \%1', Comment = '%1 = the reason';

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

    /// <summary>Lets agents read the selection of the last ShowList, until the person next touches the page. For an action.</summary>
    procedure ShareSelection()
    begin
        if GuiAllowed() then
            CurrPage.Bridge.WebMcpReceive('{"type":"selection"}');
    end;

    /// <summary>
    /// Says that neither the table nor the page masks this field, so that bc_get_record_info may give it on a page that no
    /// record type covers. Call it from OnOpenPage, for each field. Never fails.
    /// </summary>
    procedure DeclareUnmasked(FieldNumber: Integer)
    begin
        Endpoint.DeclareUnmasked(FieldNumber);
    end;

    internal procedure ShowWorkspace(PageId: Integer)
    begin
        Endpoint.ShowWorkspace(PageId);
    end;

    local procedure Answer(Payload: Text)
    var
        Replies: List of [Text];
        Reply: Text;
    begin
        // By this the bridge tells a write's own dialog from a page that covered it before it began.
        if Payload.Contains('"announce":true') then
            CurrPage.Bridge.WebMcpReceive('{"type":"started"}');
        FollowLink();
        Replies := Endpoint.Receive(Payload);
        foreach Reply in Replies do
            CurrPage.Bridge.WebMcpReceive(Reply);
        // Only after the reply: posting may have deleted the record that the page is on.
        if Endpoint.HasWritten() then
            CurrPage.Update(false);
        if Endpoint.WhyYesFailed() <> '' then
            Message(NotMadeMsg, Endpoint.WhyYesFailed());
        Endpoint.OpenDuePage();
    end;

    local procedure FollowLink()
    var
        WasEmpty: Boolean;
    begin
        WasEmpty := Endpoint.IsListEmpty();
        Endpoint.SetListEmpty(IsLinkedToNoRow());
        if Endpoint.IsListEmpty() <> WasEmpty then
            SendState();
    end;

    local procedure IsLinkedToNoRow(): Boolean
    var
        IsBlank: Boolean;
    begin
        Rec.FilterGroup(4);
        IsBlank := (Rec.GetFilter("No.") = '''''') or (Rec.GetFilter("Entry No.") = '0');
        Rec.FilterGroup(0);
        exit(IsBlank);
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
