namespace Demo;

using Microsoft.Finance.Dimension;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;
using Microsoft.Sales.Pricing;

/// Customers and vendors. Blocks come last, because a blocked party takes no postings.
codeunit 50002 "Demo Parties"
{
    procedure Create()
    begin
        CreateCustomers();
        CreateVendors();
        AddRecurringLine('70000');
    end;

    procedure Block()
    var
        Customer: Record Customer;
        Vendor: Record Vendor;
    begin
        Customer.Get('60000');
        Customer.Blocked := Customer.Blocked::All;
        Customer.Modify();
        Customer.Get('61000');
        Customer.Blocked := Customer.Blocked::Ship;
        Customer.Modify();
        Customer.Get('62000');
        Customer.Validate("Privacy Blocked", true);
        Customer.Modify();
        Vendor.Get('40000');
        Vendor.Blocked := Vendor.Blocked::All;
        Vendor.Modify();
    end;

    local procedure CreateCustomers()
    var
        Customer: Record Customer;
        CustomerPriceGroup: Record "Customer Price Group";
        CustInvoiceDisc: Record "Cust. Invoice Disc.";
    begin
        AddCustomer(Customer, '10000', 'Alder Works Ltd', 'Bristol', 20000);
        Customer.Address := '12 Foundry Lane';
        Customer."E-Mail" := 'accounts@alder.example';
        Customer."Phone No." := '0117 496 0000';
        Customer.Modify();
        AddArea(Database::Customer, '10000', 'HOME');

        AddCustomer(Customer, '20000', 'Café Blåbær & Crème ApS', 'Århus', 0);
        Customer."Country/Region Code" := 'DK';
        Customer."Currency Code" := 'EUR';
        Customer."Customer Posting Group" := 'EXPORT';
        Customer."Gen. Bus. Posting Group" := 'EXPORT';
        Customer."VAT Bus. Posting Group" := 'EXPORT';
        Customer.Modify();
        AddArea(Database::Customer, '20000', 'ABROAD');

        AddCustomer(Customer, '21000', 'Blåbær Kiosk', 'Odense', 0);
        Customer."Bill-to Customer No." := '20000';
        Customer.Modify();

        CustomerPriceGroup.Init();
        CustomerPriceGroup.Code := 'TRADE';
        CustomerPriceGroup.Insert();
        AddCustomer(Customer, '30000', 'Cedar Retail Group', 'Leeds', 50000);
        Customer."Customer Price Group" := 'TRADE';
        Customer.Modify();
        CustInvoiceDisc.Code := '30000';
        CustInvoiceDisc."Minimum Amount" := 2000;
        CustInvoiceDisc."Discount %" := 5;
        CustInvoiceDisc.Insert();

        AddCustomer(Customer, '31000', 'Cedar Retail North', 'Carlisle', 0);
        Customer."Bill-to Customer No." := '30000';
        Customer."Responsibility Center" := 'NORTH';
        Customer.Modify();

        AddCustomer(Customer, '40000', 'Dunlin Outfitters', 'Hull', 5000);
        AddCustomer(Customer, '50000', '<b>Elm</b> & "Ash" <img src=x onerror=alert(1)>', 'Derby', 1000);
        AddCustomer(Customer, '60000', 'Fen Salvage', 'Ely', 1000);
        AddCustomer(Customer, '61000', 'Flint Joinery', 'Chester', 1000);
        AddCustomer(Customer, '62000', 'Foxglove Studio', 'Bath', 1000);

        AddCustomer(Customer, '70000', 'Harbour Gift Shop', 'Whitby', 3000);
        Customer."Prices Including VAT" := true;
        Customer.Modify();

        AddCustomer(Customer, 'A*|(B)', 'Gull..Tern''s @ 50% (A|B)*', 'Oban', 0);
    end;

    local procedure CreateVendors()
    var
        Vendor: Record Vendor;
    begin
        AddVendor(Vendor, '10000', 'Ironwood Timber Ltd', 'Hereford');
        AddArea(Database::Vendor, '10000', 'HOME');

        AddVendor(Vendor, '20000', 'Järvenranta Valaisimet Oy', 'Jyväskylä');
        Vendor."Country/Region Code" := 'FI';
        Vendor."Currency Code" := 'EUR';
        Vendor."Vendor Posting Group" := 'EXPORT';
        Vendor."Gen. Bus. Posting Group" := 'EXPORT';
        Vendor."VAT Bus. Posting Group" := 'EXPORT';
        Vendor.Modify();

        AddVendor(Vendor, '30000', 'Kestrel Supply Group', 'Reading');
        AddVendor(Vendor, '31000', 'Kestrel Supply Depot', 'Swindon');
        Vendor."Pay-to Vendor No." := '30000';
        Vendor.Modify();

        AddVendor(Vendor, '40000', 'Larch Fixings', 'Stoke');
    end;

    local procedure AddCustomer(var Customer: Record Customer; No: Code[20]; Name: Text[100]; City: Text[30]; CreditLimit: Decimal)
    begin
        Clear(Customer);
        Customer."No." := No;
        Customer.Validate(Name, Name);
        Customer.City := City;
        Customer."Country/Region Code" := 'GB';
        Customer."Credit Limit (LCY)" := CreditLimit;
        Customer."Salesperson Code" := 'DESK';
        Customer."Payment Terms Code" := '30 DAYS';
        Customer."Location Code" := 'MAIN';
        Customer."Customer Posting Group" := 'DOMESTIC';
        Customer."Gen. Bus. Posting Group" := 'DOMESTIC';
        Customer."VAT Bus. Posting Group" := 'DOMESTIC';
        Customer.Insert(true);
    end;

    local procedure AddVendor(var Vendor: Record Vendor; No: Code[20]; Name: Text[100]; City: Text[30])
    begin
        Clear(Vendor);
        Vendor."No." := No;
        Vendor.Validate(Name, Name);
        Vendor.City := City;
        Vendor."Country/Region Code" := 'GB';
        Vendor."Purchaser Code" := 'DESK';
        Vendor."Payment Terms Code" := '14 DAYS';
        Vendor."Location Code" := 'MAIN';
        Vendor."Vendor Posting Group" := 'DOMESTIC';
        Vendor."Gen. Bus. Posting Group" := 'DOMESTIC';
        Vendor."VAT Bus. Posting Group" := 'DOMESTIC';
        Vendor.Insert(true);
    end;

    local procedure AddArea(TableId: Integer; No: Code[20]; AreaCode: Code[20])
    var
        DefaultDimension: Record "Default Dimension";
    begin
        DefaultDimension."Table ID" := TableId;
        DefaultDimension."No." := No;
        DefaultDimension."Dimension Code" := 'AREA';
        DefaultDimension."Dimension Value Code" := AreaCode;
        DefaultDimension.Insert(true);
    end;

    local procedure AddRecurringLine(CustomerNo: Code[20])
    var
        StandardSalesCode: Record "Standard Sales Code";
        StandardSalesLine: Record "Standard Sales Line";
        StandardCustomerSalesCode: Record "Standard Customer Sales Code";
    begin
        StandardSalesCode.Code := 'FITTING';
        StandardSalesCode.Insert();
        StandardSalesLine."Standard Sales Code" := 'FITTING';
        StandardSalesLine."Line No." := 10000;
        StandardSalesLine.Type := StandardSalesLine.Type::Item;
        StandardSalesLine."No." := '2000';
        StandardSalesLine.Quantity := 1;
        StandardSalesLine.Insert();
        StandardCustomerSalesCode."Customer No." := CustomerNo;
        StandardCustomerSalesCode.Code := 'FITTING';
        StandardCustomerSalesCode."Insert Rec. Lines On Quotes" := StandardCustomerSalesCode."Insert Rec. Lines On Quotes"::Automatic;
        StandardCustomerSalesCode.Insert();
    end;
}
