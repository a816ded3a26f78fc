namespace BCWebMCP.Test;

using BCWebMCP;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;

/// <summary>The database orders numbers by its collation, which AL's comparison does not follow.</summary>
codeunit 77380 "WMCP Document Order Test"
{
    Subtype = Test;
    TestPermissions = Disabled;

    var
        Customer: Record Customer;
        Agent: Codeunit "WMCP Test Agent";
        Assert: Codeunit "WMCP Assert";

    [Test]
    procedure PagesOfBothRolesFollowTheDatabasesOrder()
    var
        Configuration: Record "WMCP Configuration";
        Cards: Codeunit "WMCP Test Cards";
        Policy: Codeunit "WMCP Test Policy";
        PageSize: Integer;
    begin
        Policy.UseFresh(Configuration);
        Cards.OpenNewCustomer(Agent, Customer);
        InsertQuote('WMCP-D', false, true);
        InsertQuote('WMCPC', true, false);
        InsertQuote('WMCP-B', false, true);
        InsertQuote('WMCP-A*', false, true);
        InsertQuote('WMCPA', true, true);
        InsertQuote('77389', true, false);
        InsertQuote('773810', false, true);
        InsertQuote('77380', false, true);
        for PageSize := 1 to 8 do
            Assert.AreEqual(StoredNumbers(), PagedNumbers(PageSize), 'pages of ' + Format(PageSize));
    end;

    local procedure InsertQuote(QuoteNo: Code[20]; IsSellTo: Boolean; IsBillTo: Boolean)
    var
        SalesHeader: Record "Sales Header";
    begin
        SalesHeader."No." := QuoteNo;
        SalesHeader."Your Reference" := Customer."No.";
        if IsSellTo then
            SalesHeader."Sell-to Customer No." := Customer."No.";
        if IsBillTo then
            SalesHeader."Bill-to Customer No." := Customer."No.";
        SalesHeader.Insert(false);
    end;

    local procedure StoredNumbers() Numbers: Text
    var
        SalesHeader: Record "Sales Header";
    begin
        SalesHeader.SetRange("Your Reference", Customer."No.");
        SalesHeader.FindSet();
        repeat
            Numbers := SalesHeader."No." + ' ' + Numbers;
        until SalesHeader.Next() = 0;
    end;

    local procedure PagedNumbers(PageSize: Integer) Numbers: Text
    var
        Cursor: Text;
        Index: Integer;
        Taken: Integer;
    begin
        Cursor := '';
        Taken := 0;
        repeat
            Agent.Call('bc_get_documents', '{"documentKind":"salesQuote","count":' + Format(PageSize) + Cursor + '}');
            for Index := 0 to PageSize - 1 do
                if Taken + Index < 8 then
                    Numbers += Agent.Read('data.documents.' + Format(Index) + '.no') + ' ';
            Taken += PageSize;
            Assert.AreEqual(Taken < 8, Agent.Read('data.hasMore'), 'hasMore');
            if Taken < 8 then
                Cursor := ',"cursor":"' + Agent.Read('data.nextCursor') + '"';
        until Taken >= 8;
    end;
}
