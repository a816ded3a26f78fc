namespace Demo;

using Microsoft.Finance.GeneralLedger.Journal;
using Microsoft.Purchases.Document;
using Microsoft.Sales.Document;

/// What has been posted, oldest first.
codeunit 50004 "Demo History"
{
    var
        Sale: Codeunit "Demo Sales Document";
        Purchase: Codeunit "Demo Purchase Document";
        Journals: Codeunit "Demo Journals";
        SaleType: Enum "Sales Document Type";
        PurchaseType: Enum "Purchase Document Type";
        Account: Enum "Gen. Journal Account Type";

    procedure Create()
    begin
        PostOpeningBalances();
        PostPurchases();
        PostOlderSales();
        PostRecentSales();
        Journals.ShipTransfer('1000', -1, 3, 5);
    end;

    local procedure PostOpeningBalances()
    begin
        Journals.OpeningDebt('60000', -400, 500);
        Journals.OpeningDebt('20000', -210, 200);
        Journals.OpeningStock('1000', '', 'EAST', -210, 10);
        Journals.OpeningStock('1000', '', '', -210, 3);
        Journals.OpeningStock('1100', 'RED', 'MAIN', -210, 10);
        Journals.OpeningStock('1500-A', '', 'MAIN', -210, 100);
    end;

    local procedure PostPurchases()
    begin
        Buy(PurchaseType::Invoice, '10000', -200, '1000', '', 95);
        Buy(PurchaseType::Invoice, '20000', -190, '1200', '', 240);
        Buy(PurchaseType::Invoice, '31000', -180, '1100', 'BLUE', 30);
        Journals.Pay(Account::Vendor, '10000', -150, 10000, 'PINV-1001');
        Journals.Pay(Account::Vendor, '30000', -140, 2340, 'PINV-1003');
        Buy(PurchaseType::"Credit Memo", '10000', -130, '1000', '', 1);

        Purchase.Start(PurchaseType::Invoice, '10000', -14);
        Purchase.Hold();
        Purchase.AddAccount('5100', 500);
        Purchase.Post(true, true);
    end;

    local procedure PostOlderSales()
    begin
        Sell(SaleType::Invoice, '10000', -120, '1000', '', 8);
        Sell(SaleType::Invoice, '10000', -75, '1000', '', 10);
        Journals.Pay(Account::Customer, '10000', -70, 2400, 'INV-1001');
        Sell(SaleType::Invoice, '20000', -60, '1000', '', 4);

        Sale.Start(SaleType::Invoice, '10000', -50);
        Sale.Hold();
        Sale.AddItem('1100', 'BLUE', 5);
        Sale.Post(true, true);

        Sell(SaleType::Invoice, '31000', -45, '1000', '', 10);
        Journals.Pay(Account::Customer, '10000', -40, 1000, 'INV-1002');
    end;

    local procedure PostRecentSales()
    begin
        Sell(SaleType::Invoice, '10000', -30, '1200', '', 2);
        Journals.Pay(Account::Customer, '20000', -20, 500, 'INV-1003');
        Sell(SaleType::Invoice, '40000', -15, '1000', '', 16);

        Sale.Start(SaleType::Invoice, '10000', -10);
        Sale.AddItem('1000', '', 4);
        Sale.AddComment('Fitted on the second floor');
        Sale.AddItem('2000', '', 2);
        Sale.Post(true, true);

        Sell(SaleType::"Credit Memo", '10000', -8, '1100', 'BLUE', 1);
        Journals.Pay(Account::Customer, '10000', -5, 300, '');
    end;

    local procedure Sell(DocumentType: Enum "Sales Document Type"; PartyNo: Code[20]; Day: Integer; ItemNo: Code[20]; VariantCode: Code[10]; Quantity: Decimal)
    begin
        Sale.Start(DocumentType, PartyNo, Day);
        Sale.AddItem(ItemNo, VariantCode, Quantity);
        Sale.Post(true, true);
    end;

    local procedure Buy(DocumentType: Enum "Purchase Document Type"; PartyNo: Code[20]; Day: Integer; ItemNo: Code[20]; VariantCode: Code[10]; Quantity: Decimal)
    begin
        Purchase.Start(DocumentType, PartyNo, Day);
        Purchase.AddItem(ItemNo, VariantCode, Quantity);
        Purchase.Post(true, true);
    end;
}
