namespace Microsoft.Manufacturing.Document;

enum 5405 "Production Order Status"
{
    value(0; Simulated) { }
    value(1; Planned) { }
    value(2; "Firm Planned") { }
    value(3; Released) { }
    value(4; Finished) { }
}
