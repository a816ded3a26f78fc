namespace BCWebMCP.Test;

/// <summary>An agent that updates the fields or edits the lines of one record.</summary>
codeunit 77356 "WMCP Test Edits"
{
    Access = Internal;

    var
        Agent: Codeunit "WMCP Test Agent";
        Assert: Codeunit "WMCP Assert";
        Writes: Codeunit "WMCP Test Writes";
        Shown: RecordRef;

    procedure Open(PageId: Integer; Current: Variant)
    begin
        Clear(Shown);
        Shown.GetTable(Current);
        Writes.Open(Agent, PageId, Current);
    end;

    /// <summary>Allows the field, and sets it whatever it holds.</summary>
    procedure Update(FieldName: Text; NewValue: Text)
    var
        Index: Integer;
    begin
        Writes.Allow(Shown.Number(), FieldName);
        Agent.Write('bc_update_fields', '"dryRun":true');
        Index := 0;
        while not (Agent.Read(AllowedPath(Index, 'field')) in [FieldName, '(absent)']) do
            Index += 1;
        Agent.Write('bc_update_fields', '"changes":[{"field":"' + FieldName + '","expected":"' + Agent.Read(AllowedPath(Index, 'value')) + '","value":"' + NewValue + '"}]');
    end;

    /// <summary>Members are JSON properties without their braces.</summary>
    procedure ChangeFirstLine(Members: Text)
    begin
        Agent.Write('bc_edit_document_lines', '"lines":[{"action":"change","lineNo":10000,' + Members + '}]');
    end;

    procedure DeleteFirstLine()
    begin
        Agent.Write('bc_edit_document_lines', '"lines":[{"action":"delete","lineNo":10000}]');
    end;

    procedure AddLine(ItemNo: Code[20]; Members: Text)
    begin
        Agent.Write('bc_edit_document_lines', '"lines":[{"action":"add","itemNo":"' + ItemNo + '",' + Members + '}]');
    end;

    /// <summary>Quotes one of the item.</summary>
    procedure Quote(ItemNo: Code[20]; ExternalNo: Text)
    begin
        Agent.Write('bc_create_sales_quote', '"lines":[{"itemNo":"' + ItemNo + '","quantity":1}],"externalDocumentNo":"' + ExternalNo + '"');
    end;

    procedure Expect(Path: Text; Expected: Text)
    begin
        Agent.Expect(Path, Expected);
    end;

    /// <summary>Expects the last write to be done, and its dialog to have held Fragment.</summary>
    procedure ExpectShown(Fragment: Text)
    begin
        Agent.Expect('ok', 'true');
        Assert.Contains(Agent.Read('data.summary'), Fragment);
    end;

    procedure ExpectNotShown(Fragment: Text)
    begin
        Agent.Expect('ok', 'true');
        Assert.IsTrue(not Agent.Read('data.summary').Contains(Fragment), Fragment + ' is not in ' + Agent.Read('data.summary'));
    end;

    procedure ExpectRefused(Fragment: Text)
    begin
        Writes.ExpectRefusal(Agent, 'BUSINESS_RULE', Fragment);
    end;

    procedure ExpectInvalid(Fragment: Text)
    begin
        Writes.ExpectRefusal(Agent, 'INVALID_ARGUMENTS', Fragment);
    end;

    /// <summary>For a confirm handler: says yes to our dialog, and fails on any other question.</summary>
    procedure Approve(Question: Text): Boolean
    begin
        Assert.Contains(Question, 'An AI agent asks');
        exit(true);
    end;

    local procedure AllowedPath(Index: Integer; Member: Text): Text
    begin
        exit('data.allowedFields.' + Format(Index, 0, 9) + '.' + Member);
    end;
}
