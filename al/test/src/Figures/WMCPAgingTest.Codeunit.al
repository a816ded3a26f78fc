namespace BCWebMCP.Test;

using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;

codeunit 77332 "WMCP Aging Test"
{
    Subtype = Test;
    TestPermissions = Disabled;

    var
        Agent: Codeunit "WMCP Test Agent";
        Masters: Codeunit "WMCP Test Masters";
        Days: Codeunit "WMCP Test Days";

    [Test]
    procedure BucketEdgesFallOnTheRightSide()
    var
        Customer: Record Customer;
        Journals: Codeunit "WMCP Test Journals";
    begin
        Masters.CreateCustomer(Customer);
        Journals.UseCustomer(Customer);
        Journals.Invoice(-100, 0, 1);
        Journals.Invoice(-100, -1, 2);
        Journals.Invoice(-100, -30, 4);
        Journals.Invoice(-100, -31, 8);
        Journals.Invoice(-100, -90, 16);
        Journals.Invoice(-100, -91, 32);
        Journals.Invoice(-900, -870, 64);

        Ask(Page::"Customer Card", Customer, '');

        ExpectBuckets('not overdue=1,1-30=6,31-60=8,61-90=16,over 90=96');
        Agent.ExpectAmount('data.balance', 127);
        Agent.ExpectAmount('data.overdue', 126);
        Agent.Expect('data.asOf', Days.Iso(0));
    end;

    [Test]
    procedure PastDateKeepsWhatWasPaidSince()
    var
        Customer: Record Customer;
        Journals: Codeunit "WMCP Test Journals";
    begin
        Masters.CreateCustomer(Customer);
        Journals.UseCustomer(Customer);
        Journals.Pay(-10, 1000, Journals.Invoice(-90, -60, 1000));
        Journals.Pay(-20, 150, Journals.Invoice(-40, -10, 400));
        Journals.Pay(-25, 30, '');
        Journals.Invoice(-19, 11, 7);

        Ask(Page::"Customer Card", Customer, '{"asOf":"' + Days.Iso(-20) + '"}');

        ExpectBuckets('not overdue=250,1-30=-30,31-60=1000,61-90=0,over 90=0');
        Agent.ExpectAmount('data.balance', 1220);
    end;

    [Test]
    procedure AgeCanCountFromThePostingOrDocumentDate()
    var
        Customer: Record Customer;
        Journals: Codeunit "WMCP Test Journals";
    begin
        Masters.CreateCustomer(Customer);
        Journals.UseCustomer(Customer);
        Journals.Invoice(0, 60, 1);
        Journals.Invoice(-7, 60, 2);
        Journals.Invoice(-8, 60, 4);
        Journals.Invoice(-22, 60, 8);

        Ask(Page::"Customer Card", Customer, '{"agedBy":"postingDate","periodDays":7}');
        ExpectBuckets('0-7=3,8-14=4,15-21=0,over 21=8');
        Agent.ExpectAbsent('data.overdue');
        Agent.Call('bc_get_aging', '{"agedBy":"documentDate","periodDays":10}');
        ExpectBuckets('0-10=7,11-20=0,21-30=8,over 30=0');
        Agent.Call('bc_get_aging', '{"periodDays":367}');
        Agent.ExpectError('INVALID_ARGUMENTS');
    end;

    [Test]
    procedure VendorDebtIsPositiveAndSplitByCurrency()
    var
        Vendor: Record Vendor;
        Journals: Codeunit "WMCP Test Journals";
        Setup: Codeunit "WMCP Test Setup";
        CurrencyCode: Code[10];
    begin
        Masters.CreateVendor(Vendor);
        CurrencyCode := Setup.CreateCurrency(4);
        Journals.UseVendor(Vendor);
        Journals.Invoice(-10, 20, 70);
        Journals.UseCurrency(CurrencyCode);
        Journals.Pay(-5, 40, Journals.Invoice(-70, -40, 100));

        Ask(Page::"Vendor Card", Vendor, '');

        ExpectBuckets('not overdue=70,1-30=0,31-60=240,61-90=0,over 90=0');
        Agent.ExpectAmount('data.buckets.2.balanceByCurrency.0', 60);
        Agent.Expect('data.buckets.2.balanceByCurrency.0.currency', CurrencyCode);
        Agent.ExpectAmount('data.balance', 310);
    end;

    local procedure Ask(PageId: Integer; Current: Variant; Arguments: Text)
    begin
        Agent.OpenCard(PageId, Current);
        Agent.Call('bc_get_aging', Arguments);
    end;

    local procedure ExpectBuckets(DaysAndAmounts: Text)
    var
        Bucket: Text;
        Index: Integer;
    begin
        Index := 0;
        foreach Bucket in DaysAndAmounts.Split(',') do begin
            Agent.Expect('data.buckets.' + Format(Index) + '.days', Bucket.Split('=').Get(1));
            Agent.Expect('data.buckets.' + Format(Index) + '.balance.amount', Bucket.Split('=').Get(2));
            Index += 1;
        end;
        Agent.ExpectCount('data.buckets', Index);
    end;
}
