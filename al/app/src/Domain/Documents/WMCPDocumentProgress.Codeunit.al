namespace BCWebMCP;

using Microsoft.Purchases.Document;
using Microsoft.Sales.Document;

/// <summary>
/// Chooses unposted documents by how far they have come: their status, and whether they are late. A line is late if some of
/// it is outstanding, and its shipment date or expected receipt date is before the work date.
/// </summary>
codeunit 77227 "WMCP Document Progress"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        FieldIndex: Codeunit "WMCP Field Index";
        Kind: Codeunit "WMCP Document Layout";
        Owner: Codeunit "WMCP Document Owner";
        Status: Integer;
        HasStatus: Boolean;
        LateOnly: Boolean;

    /// <summary>As results spell them. Sales and purchases number these four alike, from 0.</summary>
    procedure StatusNames() Names: List of [Text]
    begin
        Names.AddRange('Open', 'Released', 'Pending Approval', 'Pending Prepayment');
    end;

    /// <summary>StatusName is one of StatusNames, or '' for any.</summary>
    procedure Choose(NewKind: Codeunit "WMCP Document Layout"; NewOwner: Codeunit "WMCP Document Owner"; StatusName: Text; OnlyLateOnes: Boolean)
    begin
        Kind := NewKind;
        Owner := NewOwner;
        HasStatus := StatusName <> '';
        Status := StatusNames().IndexOf(StatusName) - 1;
        LateOnly := OnlyLateOnes;
    end;

    procedure WantsLateOnly(): Boolean
    begin
        exit(LateOnly);
    end;

    procedure WantsStatus(): Boolean
    begin
        exit(HasStatus);
    end;

    procedure FilterHeaders(var Header: RecordRef)
    begin
        if HasStatus then
            FieldIndex.Named(Header, 'Status').SetRange(Status);
    end;

    procedure IsLate(var Header: RecordRef): Boolean
    var
        Line: RecordRef;
    begin
        OpenLateLines(Header, Line);
        exit(not Line.IsEmpty());
    end;

    /// <summary>Says since when a late document is late, and in which lines.</summary>
    procedure AddLateness(var Header: RecordRef; var Row: JsonObject)
    var
        Json: Codeunit "WMCP Json";
        LineReader: Codeunit "WMCP Line Reader";
        Line: RecordRef;
        Lines: JsonArray;
        DueDate: Date;
        Earliest: Date;
        LateCount: Integer;
    begin
        Earliest := WorkDate();
        LateCount := 0;
        OpenLateLines(Header, Line);
        if Line.FindSet() then
            repeat
                LateCount += 1;
                if LateCount <= LineReader.LinesInARow() then
                    Lines.Add(LineReader.LateLineRow(Line));
                DueDate := DueField(Line).Value();
                if DueDate < Earliest then
                    Earliest := DueDate;
            until Line.Next() = 0;
        Json.AddDate(Row, 'lateSince', Earliest);
        Row.Add('daysLate', WorkDate() - Earliest);
        Row.Add('lateLineCount', LateCount);
        Row.Add('lateLines', Lines);
    end;

    /// <summary>Gathers by headers and lines together, in one statement. Role is blank unless the owner is a party.</summary>
    procedure Gather(Numbers: Codeunit "WMCP Document Numbers"; Role: Text)
    begin
        if Kind.IsSales() then
            GatherSales(Numbers, Role)
        else
            GatherPurchases(Numbers, Role);
    end;

    local procedure GatherSales(Numbers: Codeunit "WMCP Document Numbers"; Role: Text)
    var
        Documents: Query "WMCP Sales Numbers";
        Sorted: List of [Code[20]];
    begin
        Documents.SetRange(DocumentType, Enum::"Sales Document Type".FromInteger(Kind.TypeOrdinal()));
        Documents.SetRange(DocumentNo, Numbers.Lowest(), Numbers.Highest());
        if Owner.IsItem() then begin
            Documents.SetRange(LineType, "Sales Line Type"::Item);
            Documents.SetRange(ItemNo, Owner.Number());
        end;
        if Role = 'sellTo' then
            Documents.SetRange(SellTo, Owner.Number());
        if Role = 'billTo' then
            Documents.SetRange(BillTo, Owner.Number());
        if LateOnly then begin
            Documents.SetFilter(DueOn, '>%1&<%2', 0D, WorkDate());
            Documents.SetFilter(Outstanding, '<>0');
        end;
        if HasStatus then
            Documents.SetRange(DocumentStatus, Enum::"Sales Document Status".FromInteger(Status));
        if Kind.UsersCentre() <> '' then
            Documents.SetRange(Centre, Kind.UsersCentre());
        Documents.TopNumberOfRows(Numbers.RunLength());
        Documents.Open();
        while Documents.Read() do
            Sorted.Add(Documents.DocumentNo);
        Documents.Close();
        Numbers.AddSorted(Sorted);
    end;

    local procedure GatherPurchases(Numbers: Codeunit "WMCP Document Numbers"; Role: Text)
    var
        Documents: Query "WMCP Purchase Numbers";
        Sorted: List of [Code[20]];
    begin
        Documents.SetRange(DocumentType, Enum::"Purchase Document Type".FromInteger(Kind.TypeOrdinal()));
        Documents.SetRange(DocumentNo, Numbers.Lowest(), Numbers.Highest());
        if Owner.IsItem() then begin
            Documents.SetRange(LineType, "Purchase Line Type"::Item);
            Documents.SetRange(ItemNo, Owner.Number());
        end;
        if Role = 'buyFrom' then
            Documents.SetRange(BuyFrom, Owner.Number());
        if Role = 'payTo' then
            Documents.SetRange(PayTo, Owner.Number());
        if LateOnly then begin
            Documents.SetFilter(DueOn, '>%1&<%2', 0D, WorkDate());
            Documents.SetFilter(Outstanding, '<>0');
        end;
        if HasStatus then
            Documents.SetRange(DocumentStatus, Enum::"Purchase Document Status".FromInteger(Status));
        if Kind.UsersCentre() <> '' then
            Documents.SetRange(Centre, Kind.UsersCentre());
        Documents.TopNumberOfRows(Numbers.RunLength());
        Documents.Open();
        while Documents.Read() do
            Sorted.Add(Documents.DocumentNo);
        Documents.Close();
        Numbers.AddSorted(Sorted);
    end;

    // For an item, only its own lines count.
    local procedure OpenLateLines(var Header: RecordRef; var Line: RecordRef)
    begin
        Kind.OpenLinesOf(Line, Header);
        Owner.FilterLines(Line);
        DueField(Line).SetFilter('>%1&<%2', 0D, WorkDate());
        FieldIndex.Named(Line, 'Outstanding Quantity').SetFilter('<>0');
    end;

    local procedure DueField(var Line: RecordRef): FieldRef
    begin
        exit(FieldIndex.Named(Line, Kind.BySide('Shipment Date', 'Expected Receipt Date')));
    end;
}
