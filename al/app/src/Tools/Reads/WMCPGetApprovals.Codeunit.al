namespace BCWebMCP;

using Microsoft.Inventory.Item;
using Microsoft.Purchases.Document;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;
using System.Automation;

codeunit 77228 "WMCP Get Approvals" implements "WMCP Tool"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Requests: Codeunit "WMCP Waiting Approvals";
        NamesDocument: Boolean;
        IsMine: Boolean;

    procedure Describe(Definition: Codeunit "WMCP Definition"; Parameters: Codeunit "WMCP Schema")
    var
        Kind: Codeunit "WMCP Document Layout";
        Scopes: List of [Text];
    begin
        Definition.Declare('bc_get_approvals', 'List approval requests',
            'Lists what the user must approve (scope mine), or who holds up a named or open record.');
        Definition.MarkAsRead();
        Definition.OfferOn(Database::"Sales Header");
        Definition.OfferOn(Database::"Purchase Header");
        Definition.OfferOn(Database::Customer);
        Definition.OfferOn(Database::Vendor);
        Definition.OfferOn(Database::Item);
        Definition.OfferForNamedRecords('documentKind+no,scope=mine');
        Scopes.Add('mine');
        Parameters.AddChoice('scope', '', Scopes);
        Parameters.AddChoice('documentKind', '', Kind.UnpostedNames());
        Parameters.AddText('no', '', 20);
        Parameters.AddPaging();
    end;

    procedure Execute(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Data: JsonObject)
    begin
        Call.Qualify('requests', 'waitsInPowerAutomate,leftOut');
        Call.Qualify('total', 'leftOut');
        Call.Qualify('approver', 'state');
        NamesDocument := Arguments.Has('documentKind') or Arguments.Has('no');
        IsMine := Arguments.Has('scope') or ((not NamesDocument) and (Call.TableNo() = 0));
        if IsMine then
            ListMine(Call, Arguments, Data)
        else
            ListForRecord(Call, Arguments, Data);
    end;

    local procedure ListMine(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Data: JsonObject)
    var
        ApprovalEntry: Record "Approval Entry";
        Gaps: Codeunit "WMCP Gaps";
        LeftOut: Integer;
    begin
        Call.RequireWholeCompany();
        if NamesDocument then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'scope cannot be combined with documentKind or no.',
                'Pass scope for what waits for this user, or documentKind and no for one document.');
        Call.RequireRead(Database::"Approval Entry");
        LeftOut := Requests.FilterMine(Call, ApprovalEntry);
        Data.Add('scope', 'mine');
        Data.Add('total', ApprovalEntry.Count());
        AddPage(Call, Arguments, ApprovalEntry, Data);
        if LeftOut > 0 then begin
            Data.Add('leftOut', LeftOut);
            Gaps.NoteIncomplete('requests, total', 'leftOut counts further requests, which are about record types that are turned off for agents. The person sees them on the page Requests to Approve.');
        end;
        if Requests.AnyFlowWaits(Call) then
            Gaps.NoteIncomplete('requests, total', 'Some records wait for flows in Power Automate, whose approvers Business Central does not know.');
        Gaps.AddTo(Data);
    end;

    local procedure ListForRecord(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Data: JsonObject)
    var
        ApprovalEntry: Record "Approval Entry";
        FieldIndex: Codeunit "WMCP Field Index";
        Gaps: Codeunit "WMCP Gaps";
        RecRef: RecordRef;
    begin
        ChooseRecord(Call, Arguments, RecRef);
        Call.RequireRead(Database::"Approval Entry");
        if RecRef.Number() in [Database::"Sales Header", Database::"Purchase Header"] then
            Data.Add('documentStatus', FieldIndex.TextOf(RecRef, 'Status'));
        if Requests.FilterThoseAbout(RecRef, ApprovalEntry) then
            Gaps.NoteIncomplete('requests', 'The record also waits for requests that this user may not see. Their senders, their approvers and an approval administrator can.');
        AddPage(Call, Arguments, ApprovalEntry, Data);
        Requests.AddFlow(RecRef, Gaps, Data);
        if not (NamesDocument or Call.IsConfined()) then
            Data.Add('hint', 'This is only about the open record. For all that waits for this user, pass scope "mine".');
        Gaps.AddTo(Data);
    end;

    local procedure ChooseRecord(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var RecRef: RecordRef)
    var
        NamedDocument: Codeunit "WMCP Named Document";
    begin
        if NamesDocument then
            NamedDocument.Aim(Call, Arguments, RecRef)
        else
            Call.GetRecord(RecRef);
    end;

    local procedure AddPage(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var ApprovalEntry: Record "Approval Entry"; var Data: JsonObject)
    var
        Pager: Codeunit "WMCP Pager";
        Row: JsonObject;
        Position: Text;
        LastEntryNo: Integer;
    begin
        Position := Pager.Start(Call, Arguments, "WMCP Limit"::"List Rows");
        if Position <> '' then begin
            Evaluate(LastEntryNo, Position, 9);
            ApprovalEntry.SetFilter("Entry No.", '>%1', LastEntryNo);
        end;
        if ApprovalEntry.FindSet() then
            repeat
                if Pager.IsFull() then
                    break;
                Row := Requests.RowOf(ApprovalEntry);
                if IsMine then
                    Requests.AddSubject(Call, ApprovalEntry, Row);
                Pager.Add(Row, Format(ApprovalEntry."Entry No.", 0, 9));
            until ApprovalEntry.Next() = 0;
        Pager.Finish(Data, 'requests');
    end;
}
