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
        OfferedTables: List of [Integer];
        HostTableNo: Integer;
        HostIsList: Boolean;
        OnEveryPage: Boolean;
        OpensPage: Boolean;
        AboutNoRecord: Boolean;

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

    /// <summary>The tool is a write that changes no existing record, so it takes no argument record.</summary>
    procedure MarkAsAboutNoRecord()
    begin
        AboutNoRecord := true;
    end;

    /// <summary>The tool is off until an administrator turns it on, as every write and every newly installed tool is.</summary>
    procedure MarkAsOffByDefault()
    begin
        TempEntry."Off by Default" := true;
    end;

    /// <summary>Offers the tool on the cards, documents and lists of a table.</summary>
    procedure OfferOn(TableNo: Integer)
    begin
        OfferedTables.Add(TableNo);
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

    /// <summary>
    /// Also offers a read on all other pages, unless agents are confined to the open record. Ways lists, with commas, how a
    /// call says what it is about: 'no' is an argument, 'scope=company' one with that value, and 'documentKind+no' needs both.
    /// Such a call has no record until the tool calls AimAt. Declare the same parameters on every page.
    /// </summary>
    procedure OfferForNamedRecords(Ways: Text[250])
    begin
        TempEntry."Company Wide" := true;
        TempEntry."Naming Arguments" := CopyStr(DelChr(Ways, '=', ' '), 1, MaxStrLen(TempEntry."Naming Arguments"));
    end;

    /// <summary>
    /// Also offers the tool on all other pages, unless agents are confined to the open record. A write then takes the token
    /// of any record in the tables of OfferOn. A read that calls no OfferOn is about the company, and has no record.
    /// Declare the same parameters on every page.
    /// </summary>
    procedure OfferCompanyWide()
    begin
        TempEntry."Company Wide" := true;
    end;

    /// <summary>The table of the page being described for, or 0, for a tool whose parameters differ by page.</summary>
    procedure PageTableNo(): Integer
    begin
        exit(HostTableNo);
    end;

    /// <summary>The write only saves an unsent e-mail. Sending it is the person's approval, so no dialog comes first.</summary>
    internal procedure MarkAsDraft()
    begin
        TempEntry."Is Draft" := true;
    end;

    internal procedure MarkAsStamp()
    begin
        TempEntry.Effect := TempEntry.Effect::stamp;
    end;

    /// <summary>
    /// Gives one value of a write's choice parameter a switch of its own, which no upgrade turns on. Call it on every page.
    /// An irreversible action does not come on with its tool. The tool's name, a dot and ActionName must fit in 40 characters.
    /// </summary>
    procedure AddAction(Parameter: Text[40]; ActionName: Text; Title: Text; Irreversible: Boolean)
    begin
        TempEntry."Action Parameter" := Parameter;
        TempEntry."Action Names" := CopyStr(DelChr(TempEntry."Action Names" + ',' + ActionName, '<', ','), 1, MaxStrLen(TempEntry."Action Names"));
        TempActions.Init();
        TempActions.Name := CopyStr(DeclaredName + '.' + ActionName, 1, MaxStrLen(TempActions.Name));
        TempActions.Title := CopyStr(Title, 1, MaxStrLen(TempActions.Title));
        TempActions."Action Of" := CopyStr(DeclaredName, 1, MaxStrLen(TempActions."Action Of"));
        TempActions.Irreversible := Irreversible;
        TempActions.Insert(false);
    end;

    /// <summary>The names that AddAction has been given, for the choice parameter.</summary>
    procedure ActionNames(): List of [Text]
    begin
        exit(TempEntry.ActionNames());
    end;

    internal procedure InsertActions(var TempTarget: Record "WMCP Catalog Entry" temporary; IsBuiltIn: Boolean)
    begin
        if TempActions.FindSet() then
            repeat
                TempTarget := TempActions;
                TempTarget."Built In" := IsBuiltIn;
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
    var
        Json: Codeunit "WMCP Json";
        Ways: Text;
    begin
        case true of
            TempEntry.Effect <> TempEntry.Effect::read:
                if TargetTables().Count() > 0 then
                    Described.Add('anyRecord', true);
            OpensPage:
                Described.Add('opensPage', true);
            TempEntry."Naming Arguments" <> '':
                begin
                    Ways := TempEntry."Naming Arguments";
                    Described.Add('anyPageWith', Json.TextArray(Ways.Split(',')));
                end;
            OnEveryPage and TempEntry."Record Optional",
            TempEntry."Company Wide" and (OfferedTables.Count() = 0):
                Described.Add('anyPage', true);
        end;
    end;

    /// <summary>The tables in which a write may be aimed at a record that is not on screen.</summary>
    internal procedure TargetTables() TableNumbers: List of [Integer]
    begin
        if TempEntry."Company Wide" and (TempEntry.Effect = TempEntry.Effect::write) and (not AboutNoRecord) then
            TableNumbers.AddRange(OfferedTables);
    end;

    internal procedure GetEntry(var TempResult: Record "WMCP Catalog Entry" temporary)
    begin
        TempResult := TempEntry;
        TempResult.Name := CopyStr(DeclaredName, 1, MaxStrLen(TempResult.Name));
        if TempResult.Effect = TempResult.Effect::write then begin
            TempResult."Off by Default" := true;
            TempResult."Record Optional" := AboutNoRecord;
        end;
    end;
}
