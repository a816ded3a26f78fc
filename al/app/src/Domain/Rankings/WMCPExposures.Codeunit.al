namespace BCWebMCP;

using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;

/// <summary>The credit exposure of all customers in a scan. It adds up in queries what GetTotalAmountLCY does for one.</summary>
codeunit 77168 "WMCP Exposures"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Gaps: Codeunit "WMCP Gaps";
        Json: Codeunit "WMCP Json";
        Limits: Dictionary of [Code[20], Decimal];
        Unknown: Dictionary of [Code[20], Boolean];
        FoundOtherExposure: Boolean;

    /// <summary>Adds exposure to Sums, which already has each balance.</summary>
    procedure AddUp(Scan: Codeunit "WMCP Scan"; Mode: SecurityFilter; Sums: Codeunit "WMCP Sums")
    var
        Billed: Query "WMCP Billed Sales Lines";
        Drawn: Query "WMCP Drawn Invoice Lines";
        No: Code[20];
    begin
        foreach No in Scan.Numbers() do
            Sums.Add(No, 'exposure', Sums.Get(No, 'balance'));
        Billed.SecurityFiltering(Mode);
        Billed.SetRange(PartyNo, Scan.FirstNo(), Scan.LastNo());
        Billed.Open();
        while Scan.GoesOn(Billed.Read()) do
            if Scan.Takes(Billed.PartyNo) then
                Sums.Add(Billed.PartyNo, 'exposure', ExposureOf(Billed));
        Drawn.SecurityFiltering(Mode);
        Drawn.SetRange(PartyNo, Scan.FirstNo(), Scan.LastNo());
        Drawn.SetFilter(ShipmentNo, '<>%1', '');
        Drawn.Open();
        while Scan.GoesOn(Drawn.Read()) do
            if Scan.Takes(Drawn.PartyNo) then
                Sums.Add(Drawn.PartyNo, 'exposure', -Drawn.Outstanding);
    end;

    /// <summary>For a customer with hidden rows. Listing them would give those away, as the credit check would.</summary>
    procedure LeaveOut(No: Code[20])
    begin
        Unknown.Set(No, true);
    end;

    /// <summary>Reads the limits, and has Business Central work out the exposure of those who have service documents.</summary>
    procedure Complete(Scan: Codeunit "WMCP Scan"; Sums: Codeunit "WMCP Sums"; NewGaps: Codeunit "WMCP Gaps")
    var
        Customer: Record Customer;
        OtherModules: Codeunit "WMCP Other Modules";
        Served: Dictionary of [Code[20], Boolean];
    begin
        Gaps := NewGaps;
        if Unknown.Count() > 0 then
            Gaps.NoteIncomplete('records, totals', 'Customers whose exposure is partly hidden from this user are left out, and may be over their limits.');
        Served := OtherModules.ServiceCustomers(Scan, Gaps);
        Customer.SecurityFiltering(SecurityFilter::Filtered);
        Customer.SetRange("No.", Scan.FirstNo(), Scan.LastNo());
        Customer.SetFilter("Credit Limit (LCY)", '<>0');
        Customer.SetLoadFields("Credit Limit (LCY)");
        if Customer.FindSet() then
            repeat
                if not Unknown.ContainsKey(Customer."No.") then begin
                    Limits.Add(Customer."No.", Customer."Credit Limit (LCY)");
                    if Served.ContainsKey(Customer."No.") then
                        if Scan.Calculates(Customer."No.") then
                            Sums.Add(Customer."No.", 'exposure', OwnExposure(Customer."No.") - Sums.Get(Customer."No.", 'exposure'));
                end;
            until Customer.Next() = 0;
    end;

    procedure IsOverLimit(No: Code[20]; Sums: Codeunit "WMCP Sums"): Boolean
    begin
        if not Limits.ContainsKey(No) then
            exit(false);
        exit(Sums.Get(No, 'exposure') > Limits.Get(No));
    end;

    /// <summary>A row has Business Central's own figure, which shows whether some extension counts more than the queries do.</summary>
    procedure AddToRow(var RecRef: RecordRef; Sums: Codeunit "WMCP Sums"; var Row: JsonObject)
    var
        Customer: Record Customer;
        Exposure: Decimal;
    begin
        RecRef.SetTable(Customer);
        Exposure := OwnExposure(Customer."No.");
        Json.AddAmount(Row, 'creditLimit', Customer."Credit Limit (LCY)", '');
        Json.AddAmount(Row, 'exposure', Exposure, '');
        Json.AddAmount(Row, 'availableCredit', Customer."Credit Limit (LCY)" - Exposure, '');
        if FoundOtherExposure or (Exposure = Sums.Get(Customer."No.", 'exposure')) then
            exit;
        FoundOtherExposure := true;
        Gaps.NoteIncomplete('records, totals',
            'Each row''s exposure is right, but another extension or a new posting has changed some, which the selection and totals miss. bc_check_credit is exact for any customer.');
    end;

    procedure AddSummary(Total: Codeunit "WMCP Sums"; var Totals: JsonObject; var Data: JsonObject)
    begin
        Json.AddAmount(Totals, 'exposure', Total.Get('', 'exposure'), '');
        Data.Add('exposureRule', 'exposure is the balance plus orders and unposted invoices, including VAT. bc_check_credit gives its parts.');
    end;

    local procedure ExposureOf(var Billed: Query "WMCP Billed Sales Lines"): Decimal
    begin
        case Billed.DocumentType of
            "Sales Document Type"::Order:
                exit(Billed.Outstanding + Billed.ShippedNotInvoiced - Billed.Prepaid - Billed.PrepaidVat);
            "Sales Document Type"::Invoice:
                exit(Billed.Outstanding);
        end;
        exit(-Billed.ReturnedNotCredited);
    end;

    local procedure OwnExposure(No: Code[20]): Decimal
    var
        Customer: Record Customer;
    begin
        Customer.SecurityFiltering(SecurityFilter::Filtered);
        Customer.Get(No);
        exit(Customer.GetTotalAmountLCY());
    end;
}
