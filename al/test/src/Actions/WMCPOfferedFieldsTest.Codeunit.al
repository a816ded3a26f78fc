namespace BCWebMCP.Test;

using BCWebMCP;
using Microsoft.Inventory.Item;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;
using System.Reflection;
using System.Utilities;

codeunit 77362 "WMCP Offered Fields Test"
{
    Subtype = Test;
    TestPermissions = Disabled;

    var
        Configuration: Record "WMCP Configuration";
        Assert: Codeunit "WMCP Assert";
        Configurations: Codeunit "WMCP Configurations";
        Masters: Codeunit "WMCP Test Masters";
        Policy: Codeunit "WMCP Test Policy";

    [Test]
    procedure FieldsThatAskOrPayAreNotOffered()
    begin
        ExpectNotOffered(Database::Item, 'Item Category Code');
        ExpectNotOffered(Database::Customer, 'Privacy Blocked');
        ExpectNotOffered(Database::"Sales Header", 'Payment Method Code');
        ExpectNotOffered(Database::"Sales Header", 'Opportunity No.');
    end;

    [Test]
    [HandlerFunctions('CountChoices')]
    procedure EveryVettedNameIsAFieldThatCanBeChosen()
    var
        ConfigurationCard: TestPage "WMCP Configuration Card";
    begin
        Policy.UseFresh(Configuration);
        ConfigurationCard.OpenEdit();
        ConfigurationCard.GoToRecord(Configuration);
        ConfigurationCard.ChooseFields.Invoke();
        ConfigurationCard.Close();
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure AnotherExtensionsFieldIsOffered()
    var
        Customer: Record Customer;
        Edits: Codeunit "WMCP Test Edits";
    begin
        Masters.CreateCustomer(Customer);
        Edits.Open(Page::"Customer Card", Customer);
        Edits.Update('WMCP Test Route', 'north');
        Customer.Get(Customer."No.");
        Customer.TestField("WMCP Test Route", 'NORTH');
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure StoredChoiceThatIsNotOfferedIsKeptRefusedAndNamed()
    var
        ConfigurationField: Record "WMCP Configuration Field";
        Customer: Record Customer;
        Agent: Codeunit "WMCP Test Agent";
        TempBlob: Codeunit "Temp Blob";
        Findings: Text;
        Finding: Text;
        Writer: OutStream;
        Reader: InStream;
    begin
        Policy.UseWithTool(Configuration, 'bc_update_fields');
        ConfigurationField."Configuration Code" := Configuration."Code";
        ConfigurationField."Table No." := Database::Customer;
        ConfigurationField."Field No." := Customer.FieldNo("Payment Method Code");
        ConfigurationField.Insert(false);

        TempBlob.CreateOutStream(Writer, TextEncoding::UTF8);
        Configurations.Export(Configuration."Code", Writer);
        ConfigurationField.Delete(false);
        TempBlob.CreateInStream(Reader);
        Configurations.Import(Reader);
        Assert.IsTrue(ConfigurationField.Get(Configuration."Code", Database::Customer, Customer.FieldNo("Payment Method Code")), 'the choice is imported');

        foreach Finding in Configurations.Review(Configuration."Code") do
            Findings += Finding;
        Assert.Contains(Findings, 'Field Payment Method Code of table Customer is ignored. The field is not offered');

        Masters.CreateCustomer(Customer);
        Agent.OpenCard(Page::"Customer Card", Customer);
        Agent.Write('bc_update_fields', '"changes":[{"field":"Payment Method Code","expected":"","value":"CASH"}]');
        Agent.ExpectError('BLOCKED_BY_POLICY');
    end;

    [ConfirmHandler]
    procedure SayYes(Question: Text[1024]; var Reply: Boolean)
    begin
        Reply := true;
    end;

    [ModalPageHandler]
    procedure CountChoices(var FieldChoices: TestPage "WMCP Field Choices")
    var
        Expected: Integer;
        Found: Integer;
    begin
        // As docs/administration.md lists them, by table.
        Expected := 29 + 25 + 16 + 34 + 32;
        Found := 0;
        if FieldChoices.First() then
            repeat
                if not IsPartnerField(FieldChoices.ChoiceTable.Value(), FieldChoices.ChoiceField.Value()) then
                    Found += 1;
            until not FieldChoices.Next();
        Assert.AreEqual(Expected, Found, 'the base fields on offer');
    end;

    local procedure IsPartnerField(NameOfTable: Text; NameOfField: Text): Boolean
    var
        TableField: Record "Field";
    begin
        TableField.SetRange(TableName, CopyStr(NameOfTable, 1, MaxStrLen(TableField.TableName)));
        TableField.SetRange(FieldName, CopyStr(NameOfField, 1, MaxStrLen(TableField.FieldName)));
        TableField.SetRange("No.", 50000, 74999999);
        exit(not TableField.IsEmpty());
    end;

    local procedure ExpectNotOffered(TableId: Integer; FieldName: Text)
    begin
        Policy.UseFresh(Configuration);
        asserterror Configurations.AllowField(Configuration."Code", TableId, FieldName, true);
        Assert.Contains(GetLastErrorText(), 'not offered');
    end;
}
