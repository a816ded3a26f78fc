namespace Microsoft.Finance.GeneralLedger.Journal;

enum 82 "Gen. Journal Source Type"
{
    Extensible = true;
    AssignmentCompatibility = true;

    value(0; " ") { }
    value(1; Customer) { }
    value(2; Vendor) { }
    value(3; "Bank Account") { }
    value(4; "Fixed Asset") { }
    value(5; "IC Partner") { }
    value(6; Employee) { }
}
