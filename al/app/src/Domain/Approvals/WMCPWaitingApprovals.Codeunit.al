namespace BCWebMCP;

using System.Automation;

/// <summary>Reads the requests of Business Central's approval workflows that are still waiting.</summary>
codeunit 77229 "WMCP Waiting Approvals"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Json: Codeunit "WMCP Json";

    /// <summary>Keeps what the page Requests to Approve lists, less what is about a record type that is off.</summary>
    /// <returns>How many requests that left out.</returns>
    procedure FilterMine(Call: Codeunit "WMCP Call"; var ApprovalEntry: Record "Approval Entry"): Integer
    var
        Reachable: Text;
        AllCount: Integer;
    begin
        ApprovalEntry.SecurityFiltering(SecurityFilter::Filtered);
        ApprovalEntry.SetRange("Approver ID", UserId());
        ApprovalEntry.SetRange(Status, ApprovalEntry.Status::Open);
        Reachable := ReachableTablesFilter(Call);
        if Reachable = '' then
            exit(0);
        AllCount := ApprovalEntry.Count();
        ApprovalEntry.SetFilter("Table ID", Reachable);
        exit(AllCount - ApprovalEntry.Count());
    end;

    /// <summary>Keeps a record's open and queued requests that the page Approval Entries would show this user.</summary>
    /// <returns>Whether the record has others.</returns>
    procedure FilterThoseAbout(var RecRef: RecordRef; var ApprovalEntry: Record "Approval Entry"): Boolean
    var
        AllCount: Integer;
    begin
        ApprovalEntry.SetRange("Table ID", RecRef.Number());
        ApprovalEntry.SetRange("Record ID to Approve", RecRef.RecordId());
        ApprovalEntry.SetRange(Status, ApprovalEntry.Status::Created, ApprovalEntry.Status::Open);
        ApprovalEntry.SecurityFiltering(SecurityFilter::Ignored);
        AllCount := ApprovalEntry.Count();
        ApprovalEntry.SecurityFiltering(SecurityFilter::Filtered);
        ApprovalEntry.MarkAllWhereUserisApproverOrSender();
        exit(ApprovalEntry.Count() < AllCount);
    end;

    procedure RowOf(var ApprovalEntry: Record "Approval Entry") Row: JsonObject
    begin
        Row.Add('entryNo', ApprovalEntry."Entry No.");
        case ApprovalEntry.Status of
            ApprovalEntry.Status::Open:
                Row.Add('state', 'waiting');
            ApprovalEntry.Status::Created:
                Row.Add('state', 'queued');
            else
                Row.Add('state', LowerCase(Json.OptionName(ApprovalEntry, ApprovalEntry.FieldNo(Status))));
        end;
        Row.Add('sequenceNo', ApprovalEntry."Sequence No.");
        Json.AddIfFilled(Row, 'approver', ApprovalEntry."Approver ID");
        Json.AddIfFilled(Row, 'sender', ApprovalEntry."Sender ID");
        if ApprovalEntry."Date-Time Sent for Approval" <> 0DT then
            Row.Add('sentAt', Format(ApprovalEntry."Date-Time Sent for Approval", 0, 9));
        if ApprovalEntry."Due Date" <> 0D then begin
            Json.AddDate(Row, 'dueDate', ApprovalEntry."Due Date");
            // Workflows count from today, not from the work date.
            if ApprovalEntry.Status in [ApprovalEntry.Status::Open, ApprovalEntry.Status::Created] then
                Row.Add('overdue', ApprovalEntry."Due Date" < Today());
        end;
        if ApprovalEntry.Amount <> 0 then
            Json.AddAmount(Row, 'amountRequested', ApprovalEntry.Amount, ApprovalEntry."Currency Code");
    end;

    /// <summary>A row of the page Requests to Approve, which can also show the requests that have been answered.</summary>
    procedure ListedRow(Call: Codeunit "WMCP Call"; var Listed: RecordRef) Row: JsonObject
    var
        ApprovalEntry: Record "Approval Entry";
    begin
        Listed.SetTable(ApprovalEntry);
        if not Call.MayReach(ApprovalEntry."Table ID") then begin
            Row.Add('entryNo', ApprovalEntry."Entry No.");
            Row.Add('recordTypeOff', true);
            exit;
        end;
        Row := RowOf(ApprovalEntry);
        AddSubject(Call, ApprovalEntry, Row);
    end;

    /// <summary>Says what a request is about. Of a record that the user cannot read, it gives only what the request holds.</summary>
    procedure AddSubject(Call: Codeunit "WMCP Call"; var ApprovalEntry: Record "Approval Entry"; var Row: JsonObject)
    var
        Kind: Codeunit "WMCP Document Layout";
        RecordNames: Codeunit "WMCP Record Names";
        RecordTypes: Codeunit "WMCP Record Types";
        RecRef: RecordRef;
        Header: RecordRef;
        IsVisible: Boolean;
        IsDocument: Boolean;
    begin
        IsVisible := TryRead(ApprovalEntry."Record ID to Approve", RecRef);
        IsDocument := false;
        if IsVisible then
            IsDocument := Kind.LoadFor(RecRef);
        if IsDocument then
            IsVisible := Kind.FindHeader(Header, Kind.NumberOf(RecRef));
        if not IsVisible then begin
            Row.Add('about', Format(ApprovalEntry."Record ID to Approve"));
            Row.Add('recordUnavailable', true);
            exit;
        end;

        Row.Add('about', RecordNames.NameOf(RecRef));
        case true of
            IsDocument:
                begin
                    Row.Add('documentKind', Kind.KindName());
                    Row.Add('no', Format(Kind.NumberOf(RecRef)));
                end;
            RecordTypes.NameOf(RecRef.Number()) <> '':
                begin
                    Row.Add('recordType', RecordTypes.NameOf(RecRef.Number()));
                    Json.AddField(Row, 'no', RecordTypes.NumberField(RecRef));
                end;
            else
                exit;
        end;
        Call.AddToken(Row, RecRef);
    end;

    /// <summary>Says whether a flow in Power Automate holds the record. Business Central does not know whom a flow asks.</summary>
    procedure AddFlow(var RecRef: RecordRef; var Gaps: Codeunit "WMCP Gaps"; var Data: JsonObject)
    var
        IsWaiting: Boolean;
    begin
        if TryFindFlow(RecRef.RecordId(), IsWaiting) then
            Data.Add('waitsInPowerAutomate', IsWaiting)
        else
            Gaps.NoteUnreadable('waitsInPowerAutomate', Database::"Workflow Webhook Entry");
    end;

    /// <summary>Whether some record waits for a flow in Power Automate, as far as this user can tell.</summary>
    procedure AnyFlowWaits(Call: Codeunit "WMCP Call"): Boolean
    var
        WorkflowWebhookEntry: Record "Workflow Webhook Entry";
    begin
        if not Call.MayRead(Database::"Workflow Webhook Entry") then
            exit(false);
        WorkflowWebhookEntry.SecurityFiltering(SecurityFilter::Filtered);
        WorkflowWebhookEntry.SetRange(Response, WorkflowWebhookEntry.Response::Pending);
        exit(not WorkflowWebhookEntry.IsEmpty());
    end;

    local procedure ReachableTablesFilter(Call: Codeunit "WMCP Call") Result: Text
    var
        RecordTypes: Codeunit "WMCP Record Types";
        TypeName: Text;
        TableNo: Integer;
    begin
        foreach TypeName in RecordTypes.Names() do
            foreach TableNo in RecordTypes.AllTablesOf(TypeName) do
                if not Call.MayReach(TableNo) then
                    Result += '&<>' + Format(TableNo, 0, 9);
        Result := DelChr(Result, '<', '&');
    end;

    // It fails if the record is deleted or hidden, or its table is unreadable or uninstalled.
    [TryFunction]
    local procedure TryRead(Subject: RecordId; var RecRef: RecordRef)
    begin
        RecRef.Open(Subject.TableNo());
        RecRef.SecurityFiltering(SecurityFilter::Validated);
        RecRef.Get(Subject);
    end;

    [TryFunction]
    local procedure TryFindFlow(Subject: RecordId; var IsWaiting: Boolean)
    var
        WorkflowWebhookManagement: Codeunit "Workflow Webhook Management";
    begin
        IsWaiting := WorkflowWebhookManagement.HasPendingWorkflowWebhookEntryByRecordId(Subject);
    end;
}
