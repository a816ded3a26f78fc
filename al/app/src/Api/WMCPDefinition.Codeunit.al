namespace BCWebMCP;

/// <summary>What a tool says about itself. A tool is a governed write unless it calls MarkAsRead.</summary>
codeunit 77101 "WMCP Definition"
{
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        TempEntry: Record "WMCP Catalog Entry" temporary;
        TempActions: Record "WMCP Catalog Entry" temporary;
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

    /// <summary>The tool changes nothing, so it needs no approval, and no Allow Edits.</summary>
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

    /// <summary>The tool is off until an administrator turns it on, as every write and every newly installed tool is.</summary>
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

    /// <summary>Offers the tool on every list that has the FactBox.</summary>
    procedure OfferOnLists()
    begin
        if HostIsList then
            TempEntry."Fits Page" := true;
    end;

    /// <summary>Offers the tool on every page that has the FactBox.</summary>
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

    /// <summary>
    /// Gives one value of a write's choice parameter a switch of its own, which no upgrade turns on. Call it on every page.
    /// An irreversible action does not come on with its tool.
    /// </summary>
    internal procedure AddAction(Parameter: Text[40]; ActionName: Text; Title: Text; Irreversible: Boolean)
    begin
        TempEntry."Action Parameter" := Parameter;
        TempEntry."Action Names" := CopyStr(DelChr(TempEntry."Action Names" + ',' + ActionName, '<', ','), 1, MaxStrLen(TempEntry."Action Names"));
        TempActions.Init();
        TempActions.Name := CopyStr(DeclaredName + '.' + ActionName, 1, MaxStrLen(TempActions.Name));
        TempActions.Title := CopyStr(Title, 1, MaxStrLen(TempActions.Title));
        TempActions."Action Of" := CopyStr(DeclaredName, 1, MaxStrLen(TempActions."Action Of"));
        TempActions."Built In" := true;
        TempActions.Irreversible := Irreversible;
        TempActions.Insert(false);
    end;

    internal procedure ActionNames(): List of [Text]
    begin
        exit(TempEntry.ActionNames());
    end;

    internal procedure InsertActions(var TempTarget: Record "WMCP Catalog Entry" temporary)
    begin
        if TempActions.FindSet() then
            repeat
                TempTarget := TempActions;
                TempTarget.Insert(false);
            until TempActions.Next() = 0;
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
