namespace BCWebMCP;

/// <summary>
/// AL's end of the bridge protocol (docs/architecture.md), for one page. The FactBox holds one, and a test can drive its own.
/// </summary>
codeunit 77107 "WMCP Endpoint"
{
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Host: Codeunit "WMCP Host Page";
        Dispatcher: Codeunit "WMCP Dispatcher";
        LastReply: Codeunit "WMCP Reply";

    /// <summary>The page now shows this record. Never fails.</summary>
    procedure ShowRecord(PageId: Integer; Current: Variant)
    begin
        Host.ShowRecord(PageId, Current);
    end;

    /// <summary>The page is a list: Current has its filters and sorting, and Selection its selected rows. Never fails.</summary>
    procedure ShowList(PageId: Integer; Current: Variant; Selection: Variant)
    begin
        Host.ShowList(PageId, Current, Selection);
    end;

    /// <summary>The page shows no record, and is there for calls that name their own.</summary>
    procedure ShowWorkspace(PageId: Integer)
    begin
        Host.ShowWorkspace(PageId);
    end;

    /// <summary>Neither the table nor the page masks this field of the page's record.</summary>
    procedure DeclareUnmasked(FieldNumber: Integer)
    begin
        Host.DeclareUnmasked(FieldNumber);
    end;

    /// <summary>Whether the list has been left with no row since ShowList.</summary>
    procedure SetListEmpty(HasNoRow: Boolean)
    begin
        Host.SetEmptied(HasNoRow);
    end;

    /// <summary>Handles a message from the bridge and returns those to send back. It commits, and never fails.</summary>
    procedure Receive(Payload: Text): List of [Text]
    var
        Reply: Codeunit "WMCP Reply";
    begin
        // Codeunit.Run can only catch an error when no write transaction is open.
        Commit();
        Dispatcher.Prepare(Payload, Host, Reply);
        if not Dispatcher.Run() then begin
            Reply.AdoptLastError();
            Dispatcher.PrepareToRecordFailure();
            if not Dispatcher.Run() then
                ClearLastError();
        end;
        LastReply := Reply;
        exit(Reply.ToMessages());
    end;

    /// <summary>The message that tells the bridge which record is shown, or '' before its first hello.</summary>
    procedure StateMessage(): Text
    begin
        exit(Dispatcher.RecordState());
    end;

    /// <summary>Whether the last message changed business data, so that the page should be refreshed.</summary>
    procedure HasWritten(): Boolean
    begin
        exit(LastReply.HasWritten());
    end;

    /// <summary>Why the last message could not carry out the person's yes, or ''.</summary>
    procedure WhyYesFailed(): Text
    begin
        // A dialog may take a backslash in a record's name for a line break.
        exit(ConvertStr(LastReply.WhyYesFailed(), '\', ' '));
    end;

    /// <summary>For a test: opens the page that the last message's tool asked for, if any, with no open message.</summary>
    procedure OpenRequestedPage()
    var
        NextPage: Codeunit "WMCP Next Page";
    begin
        NextPage := LastReply.GetNextPage();
        NextPage.Show();
    end;

    /// <summary>Opens the page that the last message said to open now, if any.</summary>
    procedure OpenDuePage()
    var
        DuePage: Codeunit "WMCP Next Page";
    begin
        DuePage := LastReply.GetDuePage();
        DuePage.Show();
    end;

    internal procedure IsListEmpty(): Boolean
    begin
        exit(Host.IsEmptied());
    end;
}
