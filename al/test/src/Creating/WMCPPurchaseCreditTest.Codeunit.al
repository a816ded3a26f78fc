namespace BCWebMCP.Test;

using Microsoft.Inventory.Item;
using Microsoft.Inventory.Ledger;
using Microsoft.Purchases.Document;
using Microsoft.Purchases.History;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;

codeunit 77554 "WMCP Purchase Credit Test"
{
    Subtype = Test;
    TestPermissions = Disabled;

    var
        Item: Record Item;
        PurchaseHeader: Record "Purchase Header";
        PurchaseLine: Record "Purchase Line";
        PurchInvHeader: Record "Purch. Inv. Header";
        Vendor: Record Vendor;
        Clerk: Codeunit "WMCP Test Clerk";
        Masters: Codeunit "WMCP Test Masters";
        Purchases: Codeunit "WMCP Test Purchases";

    [Test]
    [HandlerFunctions('SayYes')]
    procedure PartGoesBackToItsReceiptAtItsCost()
    var
        ItemLedgerEntry: Record "Item Ledger Entry";
        Journals: Codeunit "WMCP Test Journals";
    begin
        Masters.CreateItem(Item);
        Journals.AddStock(Item."No.", '', '', -20, 10);
        BuyFiveAt48();

        Clerk.Create('purchaseCreditMemo', Clerk.Part(10000, 2), '"externalDocumentNo":"CN-1","statedTotal":120');

        Clerk.ExpectShown('agrees');
        Clerk.GetPurchase(PurchaseHeader."Document Type"::"Credit Memo", PurchaseHeader, PurchaseLine);
        PurchaseHeader.TestField("Doc. Amount Incl. VAT", 120);
        Purchases.Post(PurchaseHeader, true);
        PurchInvHeader.CalcFields("Remaining Amount");
        PurchInvHeader.TestField("Remaining Amount", 180);
        ItemLedgerEntry.SetRange("Item No.", Item."No.");
        ItemLedgerEntry.FindLast();
        ItemLedgerEntry.CalcFields("Cost Amount (Actual)");
        ItemLedgerEntry.TestField("Cost Amount (Actual)", -96);
        ItemLedgerEntry.Get(PurchaseLine."Appl.-to Item Entry");
        ItemLedgerEntry.TestField("Remaining Quantity", 3);
        Clerk.Create('purchaseCreditMemo', Clerk.Part(10000, 1), '"externalDocumentNo":"CN-1"');
        Clerk.ExpectError('BUSINESS_RULE', 'posted already');
        Clerk.Create('purchaseReturnOrder', Clerk.Part(10000, 4), '');
        Clerk.ExpectError('BUSINESS_RULE', 'has 3 left');
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure GoodsThatAreSoldCannotGoBack()
    var
        Customer: Record Customer;
        SalesHeader: Record "Sales Header";
        Sales: Codeunit "WMCP Test Sales";
    begin
        Masters.CreateItem(Item);
        BuyFiveAt48();
        Masters.CreateCustomer(Customer);
        Sales.CreateDocument(SalesHeader, SalesHeader."Document Type"::Order, Customer."No.", Item."No.", 3);
        Sales.Post(SalesHeader, true);
        Clerk.Create('purchaseReturnOrder', Clerk.Part(10000, 1), '');
        Clerk.ExpectShown('60.00');

        Clerk.Create('purchaseCreditMemo', '', '');

        Clerk.ExpectError('BUSINESS_RULE', 'Only 1 of line 10000');
    end;

    local procedure BuyFiveAt48()
    begin
        Masters.CreateVendor(Vendor);
        Purchases.CreateHeader(PurchaseHeader, PurchaseHeader."Document Type"::Order, Vendor."No.", -10);
        Purchases.AddItem(PurchaseHeader, PurchaseLine, Item."No.", 5);
        PurchaseLine.Validate("Direct Unit Cost", 48);
        PurchaseLine.Modify(true);
        Purchases.Post(PurchaseHeader, true);
        PurchInvHeader.Get(PurchaseHeader."Last Posting No.");
        Clerk.Open(Page::"Posted Purchase Invoice", PurchInvHeader);
    end;

    [ConfirmHandler]
    procedure SayYes(Question: Text[1024]; var Reply: Boolean)
    begin
        Reply := Clerk.Approve(Question);
    end;
}
