namespace BCWebMCP.Test;

using Microsoft.Inventory.Item;
using Microsoft.Sales.Customer;

/// <summary>Each test has words of its own, which no other record of the company has.</summary>
codeunit 77532 "WMCP Find By Name Test"
{
    Subtype = Test;
    TestPermissions = Disabled;

    var
        Agent: Codeunit "WMCP Test Agent";
        Assert: Codeunit "WMCP Assert";
        Cards: Codeunit "WMCP Test Cards";
        Search: Codeunit "WMCP Test Search";

    [Test]
    procedure LettersThatAreNoAccentsAreFoundBothWays()
    begin
        Agent := Search.Start();
        ExpectBothWays('Tranbær', 'Tranbaer');
        ExpectBothWays('Blåkær', 'Blakaer');
        ExpectBothWays('Sørvik', 'Sorvik');
        ExpectBothWays('Bjørnx', 'Bjoernx');
        ExpectBothWays('Søeborgx', 'Soeborgx');
        ExpectBothWays('Qweiß', 'Qweiss');
        ExpectBothWays('Mühlx', 'Muehlx');
        ExpectBothWays('Åkirkex', 'Aakirkex');
        ExpectBothWays('Łódźx', 'Lodzx');
        ExpectBothWays('Þórðurx', 'Thordurx');
        ExpectBothWays('Œuvrex', 'Oeuvrex');
        ExpectBothWays('Dollhøjstræde', 'Dollhojstraede');
        ExpectBothWays('Crèmex', 'Cremex');
    end;

    [Test]
    procedure AccentsThatOnlyTheDatabaseKnowsStillMatch()
    begin
        Agent := Search.Start();
        Search.Expect('Nguyenx', NewItem('Nguyễnx Trading') + ' similar name');
    end;

    [Test]
    procedure WordsMatchInAnyOrderAndNumber()
    var
        No: Text;
    begin
        Agent := Search.Start();
        No := NewItem('Yew bureau');
        NewItem('Anyew bureau');
        NewItem('Yew bench');
        Search.Expect('yew bureaus', No + ' similar name');
        Search.Expect('Bureau, yew', No + ' similar name');
        ExpectBothWays('Zinc caddy', 'Zinc caddies');
        ExpectBothWays('Zinc box', 'Zinc boxes');
        ExpectBothWays('Zinc shelf', 'Zinc shelves');
        ExpectBothWays('Zinc knife', 'Zinc knives');
        ExpectBothWays('Zinc valve', 'Zinc valves');
        ExpectBothWays('Zinc glass', 'Zinc glasses');
    end;

    [Test]
    procedure SingularIsNoPartOfAnotherWord()
    begin
        Agent := Search.Start();
        NewItem('Quillon');
        Search.Expect('quills', '');
        Assert.Contains(Agent.Read('data.hint'), 'one word');
    end;

    [Test]
    procedure BestComeFirstOnPagesOfAnySize()
    var
        Customer: Record Customer;
        Expected: Text;
        PageSize: Integer;
    begin
        Agent := Search.Start();
        Cards.NewCustomer(Customer, 'FBN1', 'Big jade urn stand');
        Cards.NewCustomer(Customer, 'FBN2', 'Urn, jade');
        Cards.NewCustomer(Customer, 'FBN3', 'Tallijade urns');
        Cards.NewCustomer(Customer, 'FBN4', 'Two jade urns');
        Cards.NewCustomer(Customer, 'FBN5', 'Jade urns');
        Cards.NewCustomer(Customer, 'JADE URNS', 'Jade urns and more');
        Cards.NewCustomer(Customer, 'FBN6', 'Old things');
        Customer.Contact := 'Jade Urnsworth';
        Customer.Modify(false);
        Expected := 'FBN5 exact name, JADE URNS exact no, ' + NewItem('JADE URNS') + ' exact name, FBN4 partial name, FBN6 partial contact, ' +
            'FBN3 partial name, FBN2 similar name, FBN1 similar name';
        for PageSize := 1 to 9 do
            Assert.AreEqual(Expected, Search.Rows('jade urns', '', PageSize), 'pages of ' + Format(PageSize));
        Agent.ExpectAbsent('data.hint');
    end;

    [Test]
    procedure NextPageHoldsThoughItsLastRowHasGone()
    var
        Customer: Record Customer;
    begin
        Agent := Search.Start();
        Cards.NewCustomer(Customer, 'FBG2', 'Gonex two');
        Cards.NewCustomer(Customer, 'FBG1', 'Gonex one');
        Agent.Call('bc_find_records', '{"text":"gonex","count":1}');
        Customer.Delete(false);
        Agent.Call('bc_find_records', '{"text":"gonex","cursor":"' + Agent.Read('data.nextCursor') + '"}');
        Agent.ExpectCount('data.records', 1);
        Agent.Expect('data.records.0.no', 'FBG2');
    end;

    [Test]
    procedure FilterSyntaxInAWordStaysText()
    var
        No: Text;
    begin
        Agent := Search.Start();
        No := NewItem('Vexil (a|b) 5%');
        NewItem('Vexil xaxbx 55');
        Search.Expect('5% vexil (a|b)', No + ' similar name');
        Search.Expect('vex?l', '');
        Search.Expect('vexil *', '');
        Search.Expect('vexil|vexil', '');
    end;

    local procedure ExpectBothWays(One: Text; Other: Text)
    var
        OneNo: Text;
        OtherNo: Text;
    begin
        OneNo := NewItem(One);
        OtherNo := NewItem(Other);
        if LowerCase(Other).StartsWith(LowerCase(One)) then
            Search.Expect(One, OneNo + ' exact name, ' + OtherNo + ' partial name')
        else
            Search.Expect(One, OneNo + ' exact name, ' + OtherNo + ' similar name');
        Search.Expect(Other, OtherNo + ' exact name, ' + OneNo + ' similar name');
    end;

    local procedure NewItem(Description: Text): Text
    var
        Item: Record Item;
    begin
        Cards.NewItem(Item, Description);
        exit(Item."No.");
    end;
}
