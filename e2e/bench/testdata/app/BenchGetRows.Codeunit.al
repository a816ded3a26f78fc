namespace Bench;

using BCWebMCP;

codeunit 50900 "Bench Get Rows" implements "WMCP Tool"
{
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        // The server's time is subtracted from every figure, so the less there is, the less noise it leaves.
        Built: Dictionary of [Integer, JsonArray];

    procedure Describe(Definition: Codeunit "WMCP Definition"; Parameters: Codeunit "WMCP Schema")
    begin
        Definition.Declare('bench_get_rows', 'Get made-up rows', 'Returns rows that look like ledger entries.');
        Definition.MarkAsRead();
        Definition.OfferOnEveryPage();
        Parameters.AddInteger('rows', 'How many.', 1);
    end;

    procedure Execute(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Data: JsonObject)
    var
        Rows: JsonArray;
        Wanted: Integer;
        RowNo: Integer;
    begin
        Wanted := Arguments.GetInteger('rows', 1);
        if not Built.ContainsKey(Wanted) then begin
            for RowNo := 1 to Wanted do
                Rows.Add(Row(RowNo));
            Built.Add(Wanted, Rows);
        end;
        Data.Add('entries', Built.Get(Wanted));
    end;

    local procedure Row(RowNo: Integer) Result: JsonObject
    var
        Amount: JsonObject;
        LineFeed: Char;
    begin
        LineFeed := 10;
        Amount.Add('amount', Format(RowNo * 137.31, 0, 9));
        Amount.Add('currency', 'EUR');
        Result.Add('entryNo', 48000 + RowNo);
        Result.Add('postingDate', Format(DMY2Date(1, 1, 2026) + RowNo, 0, 9));
        Result.Add('documentNo', 'SI\26\' + Format(103000 + RowNo, 0, 9));
        Result.Add('description', 'Monitor 27" for Müller & Søn' + Format(LineFeed) + 'Freight €12, ref. ' + Format(RowNo * 7919, 0, 9));
        Result.Add('remaining', Amount);
        Result.Add('open', RowNo mod 3 = 0);
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::"WMCP Registry", OnRegisterTools, '', false, false)]
    local procedure Register(Registry: Codeunit "WMCP Registry")
    var
        Tool: Codeunit "Bench Get Rows";
    begin
        Registry.Add(Tool);
    end;
}
