namespace Demo;

using Microsoft.CRM.Opportunity;
using Microsoft.Purchases.Document;
using Microsoft.Sales.Document;
using System.Automation;

/// At least one document of each unposted kind.
codeunit 50005 "Demo Open Documents"
{
    var
        Sale: Codeunit "Demo Sales Document";
        Purchase: Codeunit "Demo Purchase Document";
        SaleType: Enum "Sales Document Type";
        PurchaseType: Enum "Purchase Document Type";

    procedure Create()
    begin
        CreateSalesOrders();
        CreateSalesQuotes();
        CreateOtherSales();
        CreatePurchases();
        CalculateInvoiceDiscounts();
    end;

    /// As their pages would have, but for one order that is left stale.
    local procedure CalculateInvoiceDiscounts()
    var
        SalesHeader: Record "Sales Header";
        PurchaseHeader: Record "Purchase Header";
        SalesDiscounts: Codeunit "Sales - Calc Discount By Type";
        PurchaseDiscounts: Codeunit "Purch - Calc Disc. By Type";
    begin
        SalesHeader.SetFilter("No.", '<>SO-1002');
        SalesHeader.FindSet();
        repeat
            SalesDiscounts.ApplyDefaultInvoiceDiscount(0, SalesHeader);
        until SalesHeader.Next() = 0;
        PurchaseHeader.FindSet();
        repeat
            PurchaseDiscounts.ApplyDefaultInvoiceDiscount(0, PurchaseHeader);
        until PurchaseHeader.Next() = 0;
    end;

    local procedure CreateSalesOrders()
    begin
        Sale.Start(SaleType::Order, '10000', -3);
        Sale.DeliverOn(7);
        Sale.AddComment('Deliver to the rear gate');
        Sale.AddItem('1000', '', 12);
        Sale.ShipOnly(4);
        Sale.Post(true, false);
        Sale.ReserveLastLine();

        EnterSale(SaleType::Order, '31000', '1100', 'RED', 20);
        EnterSale(SaleType::Order, '21000', '1200', '', 1);
        EnterSale(SaleType::Order, '70000', '1500-A', '', 10);
        SendForApproval();
    end;

    local procedure SendForApproval()
    var
        SalesHeader: Record "Sales Header";
        ApprovalEntry: Record "Approval Entry";
        RecordRestrictionMgt: Codeunit "Record Restriction Mgt.";
    begin
        Sale.GetHeader(SalesHeader);
        SalesHeader.Status := SalesHeader.Status::"Pending Approval";
        SalesHeader.Modify();
        ApprovalEntry."Table ID" := Database::"Sales Header";
        ApprovalEntry."Document Type" := ApprovalEntry."Document Type"::Order;
        ApprovalEntry."Document No." := SalesHeader."No.";
        ApprovalEntry."Record ID to Approve" := SalesHeader.RecordId();
        ApprovalEntry.Status := ApprovalEntry.Status::Open;
        ApprovalEntry."Sequence No." := 1;
        ApprovalEntry."Sender ID" := 'SALES';
        ApprovalEntry."Approver ID" := 'ADMIN';
        ApprovalEntry."Date-Time Sent for Approval" := CreateDateTime(WorkDate(), 090000T);
        ApprovalEntry."Due Date" := WorkDate() + 2;
        SalesHeader.CalcFields(Amount);
        ApprovalEntry.Amount := SalesHeader.Amount;
        ApprovalEntry."Currency Code" := SalesHeader."Currency Code";
        ApprovalEntry.Insert();
        RecordRestrictionMgt.RestrictRecordUsage(SalesHeader, 'It is waiting for approval.');
    end;

    local procedure CreateSalesQuotes()
    var
        SalesHeader: Record "Sales Header";
        Opportunity: Record Opportunity;
    begin
        EnterSale(SaleType::Quote, '10000', '1100', 'BLUE', 6);

        EnterSale(SaleType::Quote, '30000', '1000', '', 2);
        Sale.GetHeader(SalesHeader);
        SalesHeader."Quote Valid Until Date" := WorkDate() - 1;
        SalesHeader.Modify();

        EnterSale(SaleType::Quote, '40000', '1200', '', 1);
        Sale.GetHeader(SalesHeader);
        Opportunity."No." := 'OPP-1001';
        Opportunity.Description := 'Shop refit';
        Opportunity.Status := Opportunity.Status::"In Progress";
        Opportunity."Sales Document Type" := Opportunity."Sales Document Type"::Quote;
        Opportunity."Sales Document No." := SalesHeader."No.";
        Opportunity.Insert();
        SalesHeader."Opportunity No." := Opportunity."No.";
        SalesHeader.Modify();
    end;

    local procedure CreateOtherSales()
    begin
        EnterSale(SaleType::Invoice, '40000', '1100', 'BLUE', 1);
        EnterSale(SaleType::"Credit Memo", '10000', '2000', '', 1);
        EnterSale(SaleType::"Blanket Order", '10000', '1000', '', 60);
        EnterSale(SaleType::"Return Order", '31000', '1000', '', 1);
        Sale.Post(true, false);
    end;

    local procedure CreatePurchases()
    begin
        Purchase.Start(PurchaseType::Order, '10000', -2);
        Purchase.DeliverOn(14);
        Purchase.AddItem('1000', '', 50);

        Purchase.Start(PurchaseType::Order, '31000', -12);
        Purchase.DeliverOn(-5);
        Purchase.AddComment('The rest is late');
        Purchase.AddItem('1100', 'RED', 40);
        Purchase.ReceiveOnly(15);
        Purchase.Post(true, false);

        EnterPurchase(PurchaseType::Quote, '10000', '1000', '', 100);
        EnterPurchase(PurchaseType::Invoice, '10000', '1500-A', '', 50);
        EnterPurchase(PurchaseType::"Credit Memo", '10000', '1500-A', '', 5);
        EnterPurchase(PurchaseType::"Blanket Order", '20000', '1200', '', 1200);
        EnterPurchase(PurchaseType::"Return Order", '20000', '1200', '', 6);
    end;

    local procedure EnterSale(DocumentType: Enum "Sales Document Type"; PartyNo: Code[20]; ItemNo: Code[20]; VariantCode: Code[10]; Quantity: Decimal)
    begin
        Sale.Start(DocumentType, PartyNo, 0);
        Sale.AddItem(ItemNo, VariantCode, Quantity);
    end;

    local procedure EnterPurchase(DocumentType: Enum "Purchase Document Type"; PartyNo: Code[20]; ItemNo: Code[20]; VariantCode: Code[10]; Quantity: Decimal)
    begin
        Purchase.Start(DocumentType, PartyNo, 0);
        Purchase.AddItem(ItemNo, VariantCode, Quantity);
    end;
}
