namespace BCWebMCP.Test;

using BCWebMCP;
using Microsoft.Inventory.Item;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;

/// <summary>bc_get_record_info on a partner's page.</summary>
codeunit 77541 "WMCP Page Fields Test"
{
    Subtype = Test;
    TestPermissions = Disabled;

    var
        Configuration: Record "WMCP Configuration";
        SalesHeader: Record "Sales Header";
        SalesLine: Record "Sales Line";
        Agent: Codeunit "WMCP Test Agent";
        Configurations: Codeunit "WMCP Configurations";

    [Test]
    procedure WhatAMaskCouldHideIsNamedButNotGiven()
    begin
        Start();
        Ask();
        Agent.Expect('data.pageFields', '{"Type":"Item"}');
        Agent.Expect('data.missing.0.figures', 'Quantity, Description, Shipment Date');
    end;

    [Test]
    procedure DeclaredFieldsAreGivenOnlyIfThePageAlwaysShowsThem()
    begin
        Start();
        Agent.DeclareUnmasked(SalesLine.FieldNo(Quantity));
        Agent.DeclareUnmasked(SalesLine.FieldNo("Unit Price"));
        Agent.DeclareUnmasked(SalesLine.FieldNo("Drop Shipment"));
        Agent.DeclareUnmasked(SalesLine.FieldNo("No."));
        Agent.DeclareUnmasked(-1);
        Ask();
        Agent.Expect('data.pageFields', '{"Quantity":"3","Type":"Item"}');
        Agent.Expect('data.missing.0.figures', 'Description, Shipment Date');
    end;

    [Test]
    procedure SwitchKeepsBackThePagesFieldsAndNotNamedRecords()
    begin
        Start();
        Configurations.SwitchTool(Configuration."Code", 'bc_get_record_info.pageFields', false);
        Ask();
        Agent.ExpectError('BLOCKED_BY_POLICY');
        Agent.Call('bc_get_record_info', '{"recordType":"item","no":"' + SalesLine."No." + '"}');
        Agent.Expect('data.no', SalesLine."No.");
    end;

    [Test]
    procedure ConfinedAgentReadsTheOpenPage()
    begin
        Start();
        Configuration."Confine to Open Record" := true;
        Configuration.Modify(true);
        Ask();
        Agent.Expect('data.table', 'Sales Line');
    end;

    [Test]
    procedure LinesAreClosedWithTheirDocuments()
    begin
        Start();
        Configurations.SwitchTool(Configuration."Code", 'recordType.customer', false);
        Ask();
        Agent.ExpectError('BLOCKED_BY_POLICY');
    end;

    [Test]
    procedure DocumentIsLeftToItsOwnTool()
    begin
        Start();
        Agent.OpenCard(Page::"Sales Order", SalesHeader);
        Ask();
        Agent.ExpectError('NO_CURRENT_RECORD');
    end;

    local procedure Start()
    var
        Customer: Record Customer;
        Item: Record Item;
        Masters: Codeunit "WMCP Test Masters";
        Policy: Codeunit "WMCP Test Policy";
        Sales: Codeunit "WMCP Test Sales";
    begin
        Policy.UseFresh(Configuration);
        Clear(Agent);
        Masters.CreateCustomer(Customer);
        Masters.CreateItem(Item);
        Sales.CreateHeader(SalesHeader, SalesHeader."Document Type"::Order, Customer."No.", 0);
        Sales.AddItem(SalesHeader, SalesLine, Item."No.", 3);
        Agent.OpenCard(Page::"WMCP Test Line Card", SalesLine);
    end;

    local procedure Ask()
    begin
        Agent.Call('bc_get_record_info', '');
    end;
}
