namespace BCWebMCP.Test;

using BCWebMCP;
using Microsoft.Sales.Customer;
using System.Utilities;

codeunit 77314 "WMCP Configuration File Test"
{
    Subtype = Test;
    TestPermissions = Disabled;

    var
        Configuration: Record "WMCP Configuration";
        Assert: Codeunit "WMCP Assert";
        Configurations: Codeunit "WMCP Configurations";
        SaysYes: Boolean;

    [Test]
    procedure ExportHasTheDocumentedForm()
    var
        Json: Codeunit "WMCP Json";
    begin
        Start();
        Assert.Contains(Exported(), '{"format":"bcwebmcp-configuration","version":2,"code":"' + Configuration."Code" + '","description":"Büro","active":true,' +
            '"allowEdits":true,"allowDesktopClients":true,"confineToOpenRecord":false,"amountCeiling":"1234.5","currency":"' + Json.CurrencyName('') + '","tools":[{');
        Assert.Contains(Exported(), '{"name":"bc_update_fields","on":true}');
        Assert.Contains(Exported(), '{"name":"bc_get_price","on":true}');
        Assert.Contains(Exported(), '{"name":"bc_preview_posting","on":false}');
        Assert.Contains(Exported(), '{"name":"bc_run_document_action.post","on":false}');
        Assert.Contains(Exported(), '}],"fields":[{"table":18,"field":"Phone No."}]}');
    end;

    [Test]
    procedure ImportRestoresADeletedConfiguration()
    var
        Original: Text;
    begin
        Start();
        Original := Exported();
        Configurations.Assign(UserSecurityId(), '');
        Configuration.Delete(true);
        Assert.AreEqual(Configuration."Code", ImportText(Original.Replace('"version":2', '"version":2.0')), 'code');
        Assert.AreEqual(Original, Exported(), 'file');
    end;

    [Test]
    [HandlerFunctions('AnswerDialog')]
    procedure ImportReplacesOnlyAfterAYes()
    var
        Original: Text;
    begin
        Start();
        Original := Exported();
        Configurations.AllowField(Configuration."Code", Database::Customer, 'City', true);
        SaysYes := false;
        Assert.AreEqual('', ImportText(Original), 'code');
        Assert.Contains(Exported(), 'City');
        SaysYes := true;
        ImportText(Original);
        Assert.AreEqual(Original, Exported(), 'file');
    end;

    [Test]
    procedure BadFilesAreRefusedWithTheCause()
    var
        Good: Text;
    begin
        Start();
        Good := Exported().Replace(Configuration."Code", 'WMCP IMPORTED');
        ExpectRefusal('{"format":', 'not a JSON object');
        ExpectRefusal('', 'is empty');
        ExpectRefusal('{}', 'not an exported WebMCP configuration');
        ExpectRefusal(Good.Replace('"version":2', '"version":3'), 'format version "3"');
        ExpectRefusal(Good.Replace('allowEdits', 'alowEdits'), 'unknown property: alowEdits');
        ExpectRefusal(Good.Replace('1234.5', '1.234,5'), 'configuration.amountCeiling must be a number');
        ExpectRefusal(Good.Replace('1234.5', '-1'), 'must be 0 or more');
        ExpectRefusal(Good.Replace('"currency":"', '"currency":"X'), 'this company''s currency');
        ExpectRefusal(Good.Replace('WMCP IMPORTED', ' '), 'code is blank');
        ExpectRefusal(Good.Replace('"on":true}', '"on":true},{"name":"bc_update_fields","on":false}'), 'twice');
        ExpectRefusal(Good.Replace('Phone No.', 'Customer Posting Group'), 'cannot be allowed');
        ExpectRefusal(PadStr(Good, 1000001), 'larger than 1 MB');
    end;

    [Test]
    procedure WrongToolNamesAreRefusedByName()
    var
        Good: Text;
    begin
        Start();
        Good := Exported().Replace(Configuration."Code", 'WMCP IMPORTED');
        ExpectRefusal(Good.Replace('bc_get_price', 'bc_get_prise'), 'no tool "bc_get_prise"');
        ExpectRefusal(Good.Replace('bc_get_price', 'BC_Get_Price'), 'no tool "BC_Get_Price". Write it as "bc_get_price"');
        ExpectRefusal(Good.Replace('bc_get_price', 'bc-get-price'), 'no tool "bc-get-price"');
        ExpectRefusal(Good.Replace('bc_get_price', 'get_price'), 'no tool "get_price"');
        ExpectRefusal(Good.Replace('bc_get_price', ''), 'no tool ""');
        ExpectRefusal(Good.Replace('.makeOrder', '.makeorder'), 'Write it as "bc_run_document_action.makeOrder"');
        ExpectRefusal(Good.Replace('.post"', '.posting"'), 'no tool "bc_run_document_action.posting"');
        ExpectRefusal(Good.Replace('bc_get_price', ' bc_get_aging'), 'bc_get_aging twice');
    end;

    [Test]
    [HandlerFunctions('AnswerAboutAbsentTool')]
    procedure SwitchOfAnAbsentPartnerToolIsImportedOnlyAfterAYes()
    var
        Original: Text;
    begin
        Start();
        Configurations.SwitchTool(Configuration."Code", 'acme_rate', false);
        Original := Exported();
        Configurations.Assign(UserSecurityId(), '');
        Configuration.Delete(true);
        SaysYes := false;
        Assert.AreEqual('', ImportText(Original), 'code');
        Assert.IsTrue(not Configuration.Get(Configuration."Code"), 'nothing is imported');
        SaysYes := true;
        ImportText(Original);
        Assert.Contains(Exported(), '{"name":"acme_rate","on":false}');
    end;

    [Test]
    procedure NothingMayFollowTheConfiguration()
    var
        Good: Text;
    begin
        Start();
        Good := Exported().Replace(Configuration."Code", 'WMCP IMPORTED');
        ExpectRefusal(Good + Good.Replace('WMCP IMPORTED', 'WMCP SECOND'), 'more text after');
        ExpectRefusal(Good + ',' + Good, 'more text after');
        ExpectRefusal(Good + ',"allowEdits":false}', 'more text after');
        ExpectRefusal(Good + '}', 'more text after');
        ExpectRefusal(Good + ' Regards', 'more text after');
    end;

    [Test]
    procedure FileSavedByAnEditorIsImported()
    var
        ByteOrderMark: Text[1];
        LineEnd: Text[2];
        Original: Text;
    begin
        Start();
        ByteOrderMark[1] := 65279;
        LineEnd[1] := 13;
        LineEnd[2] := 10;
        Original := Exported();
        Configurations.Assign(UserSecurityId(), '');
        Configuration.Delete(true);
        ImportText(ByteOrderMark + Original.Replace(',"', ', // checked' + LineEnd + '"') + LineEnd + LineEnd + '// end');
        Assert.AreEqual(Original, Exported(), 'file');
    end;

    [Test]
    procedure FileInAnotherEncodingIsRefused()
    var
        TempBlob: Codeunit "Temp Blob";
        Writer: OutStream;
        Reader: InStream;
    begin
        Start();
        TempBlob.CreateOutStream(Writer, TextEncoding::Windows);
        Writer.WriteText(Exported());
        TempBlob.CreateInStream(Reader);
        asserterror Configurations.Import(Reader);
        Assert.Contains(GetLastErrorText(), 'not UTF-8');
    end;

    [ConfirmHandler]
    procedure AnswerDialog(Question: Text[1024]; var Reply: Boolean)
    begin
        Assert.Contains(Question, Configuration."Code");
        Reply := SaysYes;
    end;

    [ConfirmHandler]
    procedure AnswerAboutAbsentTool(Question: Text[1024]; var Reply: Boolean)
    begin
        Assert.Contains(Question, 'not installed here: acme_rate');
        Reply := SaysYes;
    end;

    local procedure Start()
    var
        Policy: Codeunit "WMCP Test Policy";
    begin
        Policy.UseWithTool(Configuration, 'bc_update_fields');
        Configuration.Description := 'Büro';
        Configuration."Amount Ceiling (LCY)" := 1234.5;
        Configuration.Modify(true);
        Configurations.AllowField(Configuration."Code", Database::Customer, 'phone no.', true);
    end;

    local procedure Exported() Result: Text
    var
        TempBlob: Codeunit "Temp Blob";
        Parsed: JsonObject;
        Writer: OutStream;
        Reader: InStream;
    begin
        TempBlob.CreateOutStream(Writer, TextEncoding::UTF8);
        Configurations.Export(Configuration."Code", Writer);
        TempBlob.CreateInStream(Reader, TextEncoding::UTF8);
        Parsed.ReadFrom(Reader);
        Parsed.WriteTo(Result);
    end;

    local procedure ImportText(Content: Text): Code[20]
    var
        TempBlob: Codeunit "Temp Blob";
        Writer: OutStream;
        Reader: InStream;
    begin
        TempBlob.CreateOutStream(Writer, TextEncoding::UTF8);
        Writer.WriteText(Content);
        TempBlob.CreateInStream(Reader);
        exit(Configurations.Import(Reader));
    end;

    local procedure ExpectRefusal(Content: Text; Reason: Text)
    var
        Imported: Record "WMCP Configuration";
    begin
        asserterror ImportText(Content);
        Assert.Contains(GetLastErrorText(), Reason);
        Assert.IsTrue(not Imported.Get('WMCP IMPORTED'), 'nothing is left');
    end;
}
