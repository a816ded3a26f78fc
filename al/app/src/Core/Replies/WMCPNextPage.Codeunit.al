namespace BCWebMCP;

/// <summary>A page that a tool wants opened, and the record to open it on.</summary>
codeunit 77125 "WMCP Next Page"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Host: Codeunit "WMCP Host Page";
        RecordToShow: Variant;
        PageNo: Integer;

    procedure Choose(PageId: Integer; NewRecord: Variant)
    begin
        PageNo := PageId;
        RecordToShow := NewRecord;
        Host.ShowRecord(PageId, NewRecord);
        Host.Identify();
    end;

    procedure IsChosen(): Boolean
    begin
        exit(PageNo <> 0);
    end;

    /// <summary>The page as its own FactBox will see it.</summary>
    procedure AsHost(): Codeunit "WMCP Host Page"
    begin
        exit(Host);
    end;

    procedure Show()
    begin
        if IsChosen() then
            Page.Run(PageNo, RecordToShow);
    end;
}
