namespace Microsoft.Finance.GeneralLedger.Journal;

using Microsoft.Bank.BankAccount;
using Microsoft.Finance.Currency;
using Microsoft.Finance.GeneralLedger.Account;
using Microsoft.Finance.GeneralLedger.Setup;
using Microsoft.Finance.VAT.Setup;
using Microsoft.Foundation.Enums;
using Microsoft.Foundation.PaymentTerms;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;

table 81 "Gen. Journal Line"
{
    fields
    {
        field(1; "Journal Template Name"; Code[10]) { }
        field(2; "Line No."; Integer) { }
        field(3; "Account Type"; Enum "Gen. Journal Account Type") { }
        field(4; "Account No."; Code[20])
        {
            TableRelation = if ("Account Type" = const("G/L Account")) "G/L Account" where("Account Type" = const(Posting), Blocked = const(false))
                else if ("Account Type" = const(Customer)) Customer
                else if ("Account Type" = const(Vendor)) Vendor
                else if ("Account Type" = const("Bank Account")) "Bank Account";

            trigger OnValidate()
            begin
                case "Account Type" of
                    "Account Type"::"G/L Account":
                        CopyFromAccount();
                    "Account Type"::Customer:
                        CopyFromCustomer();
                    "Account Type"::Vendor:
                        CopyFromVendor();
                    "Account Type"::"Bank Account":
                        CopyFromBankAccount();
                end;
            end;
        }
        field(5; "Posting Date"; Date)
        {
            ClosingDates = true;

            trigger OnValidate()
            begin
                Validate("Document Date", "Posting Date");
                Validate("Currency Code");
            end;
        }
        field(6; "Document Type"; Enum "Gen. Journal Document Type")
        {
            trigger OnValidate()
            begin
                Validate("Payment Terms Code");
            end;
        }
        field(7; "Document No."; Code[20]) { }
        field(8; Description; Text[100]) { }
        field(11; "Bal. Account No."; Code[20])
        {
            TableRelation = if ("Bal. Account Type" = const("G/L Account")) "G/L Account" where("Account Type" = const(Posting), Blocked = const(false))
                else if ("Bal. Account Type" = const(Customer)) Customer
                else if ("Bal. Account Type" = const(Vendor)) Vendor;
        }
        field(12; "Currency Code"; Code[10])
        {
            TableRelation = Currency;

            trigger OnValidate()
            var
                CurrencyExchangeRate: Record "Currency Exchange Rate";
            begin
                "Currency Factor" := 0;
                if "Currency Code" <> '' then
                    "Currency Factor" := CurrencyExchangeRate.ExchangeRate("Posting Date", "Currency Code");
                Validate(Amount);
            end;
        }
        field(13; Amount; Decimal)
        {
            trigger OnValidate()
            var
                CurrencyExchangeRate: Record "Currency Exchange Rate";
            begin
                "Amount (LCY)" := Round(CurrencyExchangeRate.ExchangeAmtFCYToLCY("Posting Date", "Currency Code", Amount, "Currency Factor"));
            end;
        }
        field(16; "Amount (LCY)"; Decimal) { }
        field(18; "Currency Factor"; Decimal)
        {
            MinValue = 0;
            DecimalPlaces = 0 : 15;
            Editable = false;
        }
        field(19; "Sales/Purch. (LCY)"; Decimal) { }
        field(22; "Bill-to/Pay-to No."; Code[20])
        {
            Editable = false;
            TableRelation = if ("Account Type" = const(Customer)) Customer
                else if ("Bal. Account Type" = const(Customer)) Customer
                else if ("Account Type" = const(Vendor)) Vendor
                else if ("Bal. Account Type" = const(Vendor)) Vendor;
        }
        field(23; "Posting Group"; Code[20])
        {
            TableRelation = if ("Account Type" = const(Customer)) "Customer Posting Group"
                else if ("Account Type" = const(Vendor)) "Vendor Posting Group";
        }
        field(24; "Shortcut Dimension 1 Code"; Code[20]) { }
        field(25; "Shortcut Dimension 2 Code"; Code[20]) { }
        field(26; "Salespers./Purch. Code"; Code[20]) { }
        field(30; "System-Created Entry"; Boolean) { Editable = false; }
        field(34; "On Hold"; Code[3]) { }
        field(35; "Applies-to Doc. Type"; Enum "Gen. Journal Document Type") { }
        field(36; "Applies-to Doc. No."; Code[20]) { }
        field(38; "Due Date"; Date) { }
        field(44; "VAT Amount"; Decimal) { }
        field(47; "Payment Terms Code"; Code[10])
        {
            TableRelation = "Payment Terms";

            trigger OnValidate()
            var
                PaymentTerms: Record "Payment Terms";
            begin
                "Due Date" := "Document Date";
                if "Document Type" = "Document Type"::Invoice then
                    "Due Date" := PaymentTerms.DueDate("Payment Terms Code", "Document Date");
            end;
        }
        field(51; "Journal Batch Name"; Code[10]) { }
        field(57; "Gen. Posting Type"; Enum "General Posting Type") { }
        field(58; "Gen. Bus. Posting Group"; Code[20]) { TableRelation = "Gen. Business Posting Group"; }
        field(59; "Gen. Prod. Posting Group"; Code[20]) { TableRelation = "Gen. Product Posting Group"; }
        field(63; "Bal. Account Type"; Enum "Gen. Journal Account Type") { }
        field(76; "Document Date"; Date)
        {
            trigger OnValidate()
            begin
                Validate("Payment Terms Code");
            end;
        }
        field(77; "External Document No."; Code[35]) { }
        field(78; "Source Type"; Enum "Gen. Journal Source Type") { }
        field(79; "Source No."; Code[20])
        {
            TableRelation = if ("Source Type" = const(Customer)) Customer
                else if ("Source Type" = const(Vendor)) Vendor;
        }
        field(90; "VAT Bus. Posting Group"; Code[20]) { TableRelation = "VAT Business Posting Group"; }
        field(91; "VAT Prod. Posting Group"; Code[20]) { TableRelation = "VAT Product Posting Group"; }
        field(104; "VAT Amount (LCY)"; Decimal) { Editable = false; }
        field(118; "Sell-to/Buy-from No."; Code[20])
        {
            TableRelation = if ("Account Type" = const(Customer)) Customer
                else if ("Bal. Account Type" = const(Customer)) Customer
                else if ("Account Type" = const(Vendor)) Vendor
                else if ("Bal. Account Type" = const(Vendor)) Vendor;
        }
        field(128; "VAT Reporting Date"; Date) { }
    }

    keys
    {
        key(Key1; "Journal Template Name", "Journal Batch Name", "Line No.") { Clustered = true; }
    }

    local procedure CopyFromAccount()
    var
        GLAccount: Record "G/L Account";
    begin
        GLAccount.Get("Account No.");
        GLAccount.CheckGLAcc();
        Description := GLAccount.Name;
        "Gen. Posting Type" := GLAccount."Gen. Posting Type";
        "VAT Bus. Posting Group" := GLAccount."VAT Bus. Posting Group";
        "VAT Prod. Posting Group" := GLAccount."VAT Prod. Posting Group";
    end;

    local procedure CopyFromBankAccount()
    var
        BankAccount: Record "Bank Account";
    begin
        BankAccount.Get("Account No.");
        BankAccount.TestField(Blocked, false);
        Description := BankAccount.Name;
        Validate("Currency Code", BankAccount."Currency Code");
    end;

    local procedure CopyFromCustomer()
    var
        Customer: Record Customer;
    begin
        Customer.Get("Account No.");
        Customer.CheckBlockedCustOnJnls(Customer, "Document Type", false);
        Description := Customer.Name;
        "Posting Group" := Customer."Customer Posting Group";
        "Salespers./Purch. Code" := Customer."Salesperson Code";
        "Sell-to/Buy-from No." := Customer."No.";
        "Bill-to/Pay-to No." := Customer."No.";
        Validate("Payment Terms Code", Customer."Payment Terms Code");
        Validate("Currency Code", Customer."Currency Code");
    end;

    local procedure CopyFromVendor()
    var
        Vendor: Record Vendor;
    begin
        Vendor.Get("Account No.");
        Vendor.CheckBlockedVendOnJnls(Vendor, "Document Type", false);
        Description := Vendor.Name;
        "Posting Group" := Vendor."Vendor Posting Group";
        "Salespers./Purch. Code" := Vendor."Purchaser Code";
        "Sell-to/Buy-from No." := Vendor."No.";
        "Bill-to/Pay-to No." := Vendor."No.";
        Validate("Payment Terms Code", Vendor."Payment Terms Code");
        Validate("Currency Code", Vendor."Currency Code");
    end;
}
