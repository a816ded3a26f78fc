namespace BCWebMCP.Test;

using BCWebMCP;
using Microsoft.Sales.Customer;

codeunit 77315 "WMCP Admin Pages Test"
{
    Subtype = Test;
    TestPermissions = Disabled;

    var
        Configuration: Record "WMCP Configuration";
        Assert: Codeunit "WMCP Assert";
        Policy: Codeunit "WMCP Test Policy";
        LastMessage: Text;

    [Test]
    procedure SetupPageGivesANewCompanyAReadOnlyDefault()
    var
        Setup: Record "WMCP Setup";
        SetupPage: TestPage "WMCP Setup";
    begin
        Setup.DeleteAll(false);
        Configuration.DeleteAll(false);
        SetupPage.OpenEdit();
        SetupPage."Max. Documents".AssertEquals(20);
        SetupPage.Close();
        Setup.Get();
        Configuration.Get(Setup."Default Configuration");
        Assert.IsTrue(Configuration.Active and (not Configuration."Allow Edits"), 'it is active and read-only');
    end;

    [Test]
    procedure CardSwitchesTools()
    var
        ConfigurationTool: Record "WMCP Configuration Tool";
        ConfigurationCard: TestPage "WMCP Configuration Card";
    begin
        OpenCard(ConfigurationCard);
        ConfigurationCard.ToolSwitches.GoToKey('bc_get_record_info');
        ConfigurationCard.ToolSwitches.IsOn.AssertEquals(true);
        ConfigurationCard.ToolSwitches.IsOn.SetValue(false);
        ConfigurationTool.Get(Configuration."Code", 'bc_get_record_info');
        Assert.IsTrue(not ConfigurationTool.Enabled, 'it is off');

        ConfigurationCard.TurnOnAllTools.Invoke();
        ConfigurationCard.Close();
        ConfigurationTool.Get(Configuration."Code", 'bc_get_record_info');
        Assert.IsTrue(ConfigurationTool.Enabled, 'it is on again');
    end;

    [Test]
    [HandlerFunctions('ChooseCity')]
    procedure CardChoosesFields()
    var
        ConfigurationCard: TestPage "WMCP Configuration Card";
    begin
        OpenCard(ConfigurationCard);
        ConfigurationCard.ChooseFields.Invoke();
        ConfigurationCard.AllowedFields.First();
        ConfigurationCard.AllowedFields.AllowedTable.AssertEquals('Customer');
        ConfigurationCard.AllowedFields.AllowedField.AssertEquals('City');
        ConfigurationCard.Close();
    end;

    [Test]
    [HandlerFunctions('KeepMessage')]
    procedure CardValidatesAndBecomesTheDefault()
    var
        Setup: Record "WMCP Setup";
        ConfigurationCard: TestPage "WMCP Configuration Card";
    begin
        OpenCard(ConfigurationCard);
        ConfigurationCard.ValidateConfiguration.Invoke();
        Assert.Contains(LastMessage, 'No problems');
        ConfigurationCard.TurnOnAllTools.Invoke();
        ConfigurationCard.Active.SetValue(false);
        ConfigurationCard.ValidateConfiguration.Invoke();
        Assert.Contains(LastMessage, 'Turn on Active');
        ConfigurationCard.Active.SetValue(true);
        ConfigurationCard.MakeDefault.Invoke();
        ConfigurationCard.Close();
        Setup.Get();
        Assert.AreEqual(Configuration."Code", Setup."Default Configuration", 'default');
    end;

    [Test]
    procedure AssignmentPageGivesAUserTheDefaultAgain()
    var
        ConfigurationUser: Record "WMCP Configuration User";
        Assignments: TestPage "WMCP User Assignments";
    begin
        Policy.UseFresh(Configuration);
        Assignments.OpenEdit();
        Assignments.GoToKey(UserSecurityId());
        Assignments.ConfigurationCode.AssertEquals(Configuration."Code");
        Assignments.ConfigurationCode.SetValue('');
        Assignments.Close();
        Assert.IsTrue(not ConfigurationUser.Get(UserSecurityId()), 'the assignment is gone');
    end;

    [ModalPageHandler]
    procedure ChooseCity(var FieldChoices: TestPage "WMCP Field Choices")
    var
        Customer: Record Customer;
    begin
        Assert.IsTrue(not FieldChoices.GoToKey(Database::Customer, Customer.FieldNo("Customer Posting Group")), 'posting groups are not offered');
        FieldChoices.GoToKey(Database::Customer, Customer.FieldNo(City));
        FieldChoices.IsAllowed.SetValue(true);
    end;

    [MessageHandler]
    procedure KeepMessage(Content: Text[1024])
    begin
        LastMessage := Content;
    end;

    local procedure OpenCard(var ConfigurationCard: TestPage "WMCP Configuration Card")
    begin
        Policy.UseFresh(Configuration);
        ConfigurationCard.OpenEdit();
        ConfigurationCard.GoToRecord(Configuration);
    end;
}
