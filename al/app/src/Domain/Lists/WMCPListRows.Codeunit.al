namespace BCWebMCP;

using System.Automation;

/// <summary>A record as a row of a list or a search, in the shape that the tool about its kind gives it.</summary>
codeunit 77221 "WMCP List Rows"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Entries: Codeunit "WMCP Listed Entries";
        Reader: Codeunit "WMCP Document Reader";
        RecordTypes: Codeunit "WMCP Record Types";
        ThisCall: Codeunit "WMCP Call";
        HoldsEntries: Boolean;
        HoldsUpdatable: Boolean;

    /// <summary>Ends the call unless agents may read the rows of a list of this table. Call it before ListedRow.</summary>
    procedure Start(Call: Codeunit "WMCP Call"; TableNo: Integer)
    var
        Kind: Codeunit "WMCP Document Layout";
    begin
        ThisCall := Call;
        Call.RequireReach(TableNo);
        Call.Qualify('unitPrice', 'pricesIncludeVat');
        HoldsUpdatable := RecordTypes.NamesWithUpdates().Contains(RecordTypes.NameOf(TableNo));
        HoldsEntries := Entries.Start(Call, TableNo);
        if Kind.HeaderTablesOfSide(true).Contains(TableNo) or Kind.HeaderTablesOfSide(false).Contains(TableNo) then begin
            Call.RequireNotTurnedOff('bc_get_documents');
            Reader.Qualify(Call);
        end;
        if TableNo = Database::"Approval Entry" then begin
            Call.RequireNotTurnedOff('bc_get_approvals');
            Call.Qualify('*', 'state,recordTypeOff');
        end;
    end;

    /// <summary>A row of the open list, under the flow filters that RecRef has.</summary>
    procedure ListedRow(var RecRef: RecordRef) Row: JsonObject
    var
        Kind: Codeunit "WMCP Document Layout";
        RecordNames: Codeunit "WMCP Record Names";
        Requests: Codeunit "WMCP Waiting Approvals";
        Listed: RecordRef;
    begin
        Listed := RecRef.Duplicate();
        case true of
            HoldsEntries:
                Row := Entries.RowOf(Listed);
            RecordTypes.NameOf(Listed.Number()) <> '':
                begin
                    Row := RowOf(Listed, true);
                    if HoldsUpdatable then
                        ThisCall.AddToken(Row, Listed);
                end;
            Listed.Number() = Database::"Approval Entry":
                Row := Requests.ListedRow(ThisCall, Listed);
            Kind.LoadFor(Listed):
                begin
                    Row := Reader.ListedRow(Kind, Listed);
                    ThisCall.AddToken(Row, Listed);
                end;
            else
                // A partner's table: which of its fields may leave the page is for the partner's own tool to say.
                Row.Add('recordName', RecordNames.NameOf(Listed));
        end;
    end;

    /// <summary>Says how to read the rows of View.</summary>
    procedure AddLegend(var View: RecordRef; Gaps: Codeunit "WMCP Gaps"; var Data: JsonObject)
    begin
        if HoldsEntries then
            Entries.AddLegend(View, Gaps, Data);
    end;

    /// <summary>For a record of a record type. WithFigures adds the other columns that its list shows.</summary>
    procedure RowOf(var RecRef: RecordRef; WithFigures: Boolean) Row: JsonObject
    var
        Json: Codeunit "WMCP Json";
        Listed: RecordRef;
        Card: Interface "WMCP Card";
        TypeName: Text;
    begin
        TypeName := RecordTypes.NameOf(RecRef.Number());
        Row.Add('recordType', TypeName);
        Listed := RecRef.Duplicate();
        Card := RecordTypes.Named(TypeName);
        Json.AddProperties(Row, Card.RowOf(Listed, WithFigures));
    end;
}
