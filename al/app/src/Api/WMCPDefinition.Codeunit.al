namespace BCWebMCP;

/// <summary>What a tool says about itself. A tool is a governed write unless it calls MarkAsRead.</summary>
codeunit 77101 "WMCP Definition"
{
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        TempEntry: Record "WMCP Catalog Entry" temporary;
        DeclaredName: Text;
        DeclaredDescription: Text;
        HostTableNo: Integer;
        HostIsList: Boolean;
        OnEveryPage: Boolean;
        OpensPage: Boolean;

    /// <param name="Name">Up to 40 characters of a-z, 0-9 and _, unique among all installed tools.</param>
    /// <param name="Title">A few words for people.</param>
    /// <param name="Description">For the agent: what the tool answers, and when to use it.</param>
    procedure Declare(Name: Text; Title: Text; Description: Text)
    begin
        DeclaredName := Name;
        DeclaredDescription := Description;
        TempEntry.Title := CopyStr(Title, 1, MaxStrLen(TempEntry.Title));
    end;

    /// <summary>The tool changes nothing, so it needs no approval and is on unless an administrator turns it off.</summary>
    procedure MarkAsRead()
    begin
        TempEntry.Effect := TempEntry.Effect::read;
    end;

    /// <summary>The tool is a read that calls OpenAfterwards, so clients are not told that it is read-only.</summary>
    procedure MarkAsOpeningPage()
    begin
        OpensPage := true;
    end;

    /// <summary>The tool also answers when the page shows no saved record. Only a read can.</summary>
    procedure MarkRecordAsOptional()
    begin
        TempEntry."Record Optional" := true;
    end;

    /// <summary>The tool stays off until an administrator turns it on, as every write does.</summary>
    procedure MarkAsOffByDefault()
    begin
        TempEntry."Off by Default" := true;
    end;

    /// <summary>Offers the tool on the cards, documents and lists of a table.</summary>
    procedure OfferOn(TableNo: Integer)
    begin
        if TableNo = HostTableNo then
            TempEntry."Fits Page" := true;
    end;

    procedure OfferOnLists()
    begin
        if HostIsList then
            TempEntry."Fits Page" := true;
    end;

    procedure OfferOnEveryPage()
    begin
        OnEveryPage := true;
        TempEntry."Fits Page" := true;
    end;

    /// <summary>The table of the page being described for, or 0, for a tool whose parameters differ by page.</summary>
    procedure PageTableNo(): Integer
    begin
        exit(HostTableNo);
    end;

    internal procedure MarkAsStamp()
    begin
        TempEntry.Effect := TempEntry.Effect::stamp;
    end;

    internal procedure Start(TableNo: Integer; IsList: Boolean)
    begin
        HostTableNo := TableNo;
        HostIsList := IsList;
    end;

    internal procedure GetName(): Text
    begin
        exit(DeclaredName);
    end;

    internal procedure GetDescription(): Text
    begin
        exit(DeclaredDescription);
    end;

    /// <summary>Adds what the bridge and the desktop host need to know of the tool beyond its effect.</summary>
    internal procedure AddTraits(var Described: JsonObject)
    begin
        if TempEntry.Effect <> TempEntry.Effect::read then
            exit;
        if OpensPage then
            Described.Add('opensPage', true)
        else
            if OnEveryPage and TempEntry."Record Optional" then
                Described.Add('anyPage', true);
    end;

    internal procedure GetEntry(var TempResult: Record "WMCP Catalog Entry" temporary)
    begin
        TempResult := TempEntry;
        TempResult.Name := CopyStr(DeclaredName, 1, MaxStrLen(TempResult.Name));
        if TempResult.Effect = TempResult.Effect::write then begin
            TempResult."Off by Default" := true;
            TempResult."Record Optional" := false;
        end;
    end;
}
