namespace System.Threading;

enum 485 "Document Job Queue Status"
{
    value(0; " ") { }
    value(1; "Scheduled for Posting") { }
    value(2; Error) { }
    value(3; Posting) { }
}
