namespace Microsoft.Finance.GeneralLedger.Journal;

enum 81 "Gen. Journal Account Type"
{
    Extensible = true;
    AssignmentCompatibility = true;

    value(0; "G/L Account") { }
    value(1; Customer) { }
    value(2; Vendor) { }
    value(3; "Bank Account") { }
    value(4; "Fixed Asset") { }
    value(5; "IC Partner") { }
    value(6; Employee) { }
    value(10; "Allocation Account") { }
}
