namespace BCWebMCP.Test;

using BCWebMCP;

/// <summary>Searches from the workspace, and gives the rows as one text to compare.</summary>
codeunit 77531 "WMCP Test Search"
{
    Access = Internal;

    var
        Configuration: Record "WMCP Configuration";
        Agent: Codeunit "WMCP Test Agent";
        Assert: Codeunit "WMCP Assert";
        Configurations: Codeunit "WMCP Configurations";

    procedure Start(): Codeunit "WMCP Test Agent"
    var
        TestPolicy: Codeunit "WMCP Test Policy";
    begin
        TestPolicy.UseFresh(Configuration);
        Clear(Agent);
        Agent.OpenWorkspace();
        exit(Agent);
    end;

    procedure TurnOff(RecordType: Text[20])
    begin
        Configurations.SwitchTool(Configuration."Code", 'recordType.' + RecordType, false);
    end;

    /// <summary>Leaves the search on.</summary>
    procedure Confine()
    begin
        Configuration."Confine to Open Record" := true;
        Configuration.Modify(true);
    end;

    /// <summary>Expected has each row as its number, match and first matched field, such as "10000 exact no", with commas.</summary>
    procedure Expect(Sought: Text; Expected: Text)
    begin
        Assert.AreEqual(Expected, Rows(Sought, '', 20), Sought);
    end;

    /// <summary>Reads all pages. Members are further JSON properties, each after a comma.</summary>
    procedure Rows(Sought: Text; Members: Text; PageSize: Integer) Result: Text
    var
        Cursor: Text;
        Row: Text;
        RowCount: Integer;
        Index: Integer;
    begin
        repeat
            Agent.Call('bc_find_records', '{"text":"' + Sought + '","count":' + Format(PageSize, 0, 9) + Members + Cursor + '}');
            Agent.Expect('ok', 'true');
            Evaluate(RowCount, Agent.Read('data.records.#'), 9);
            for Index := 0 to RowCount - 1 do begin
                Row := 'data.records.' + Format(Index, 0, 9);
                Result += ', ' + Agent.Read(Row + '.no') + ' ' + Agent.Read(Row + '.match') + ' ' + Agent.Read(Row + '.matchedBy.0.field');
            end;
            Cursor := ',"cursor":"' + Agent.Read('data.nextCursor') + '"';
        until Agent.Read('data.hasMore') <> 'true';
        Result := CopyStr(Result, 3);
    end;
}
