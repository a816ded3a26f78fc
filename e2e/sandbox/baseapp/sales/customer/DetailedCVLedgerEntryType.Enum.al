namespace Microsoft.Finance.ReceivablesPayables;

enum 379 "Detailed CV Ledger Entry Type"
{
    Extensible = true;
    AssignmentCompatibility = true;

    value(0; "") { }
    value(1; "Initial Entry") { }
    value(2; Application) { }
    value(3; "Unrealized Loss") { }
    value(4; "Unrealized Gain") { }
    value(5; "Realized Loss") { }
    value(6; "Realized Gain") { }
    value(7; "Payment Discount") { }
    value(8; "Payment Discount (VAT Excl.)") { }
    value(9; "Payment Discount (VAT Adjustment)") { }
    value(10; "Appln. Rounding") { }
    value(11; "Correction of Remaining Amount") { }
    value(12; "Payment Tolerance") { }
    value(13; "Payment Discount Tolerance") { }
    value(14; "Payment Tolerance (VAT Excl.)") { }
    value(15; "Payment Tolerance (VAT Adjustment)") { }
    value(16; "Payment Discount Tolerance (VAT Excl.)") { }
    value(17; "Payment Discount Tolerance (VAT Adjustment)") { }
}
