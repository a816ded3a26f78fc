namespace BCWebMCP;

/// <summary>The tools that come with the extension.</summary>
enum 77103 "WMCP Built-in Tool" implements "WMCP Tool"
{
    Access = Internal;
    Extensible = false;

    value(0; "Primary Key")
    {
        Implementation = "WMCP Tool" = "WMCP Get Primary Key";
    }
    value(1; "Record Info")
    {
        Implementation = "WMCP Tool" = "WMCP Get Record Info";
    }
    value(2; Request)
    {
        Implementation = "WMCP Tool" = "WMCP Get Request";
    }
    value(3; Documents)
    {
        Implementation = "WMCP Tool" = "WMCP Get Documents";
    }
    value(4; Document)
    {
        Implementation = "WMCP Tool" = "WMCP Get Document";
    }
    value(5; "Current List")
    {
        Implementation = "WMCP Tool" = "WMCP Get Current List";
    }
    value(6; "Find Records")
    {
        Implementation = "WMCP Tool" = "WMCP Find Records";
    }
    value(7; "Open Record")
    {
        Implementation = "WMCP Tool" = "WMCP Open Record";
    }
    value(8; "Last Accessed")
    {
        Implementation = "WMCP Tool" = "WMCP Set Last Accessed";
    }
    value(10; "Financial Info")
    {
        Implementation = "WMCP Tool" = "WMCP Get Financial Info";
    }
    value(11; "Ledger Entries")
    {
        Implementation = "WMCP Tool" = "WMCP Get Ledger Entries";
    }
    value(12; Aging)
    {
        Implementation = "WMCP Tool" = "WMCP Get Aging";
    }
    value(13; Credit)
    {
        Implementation = "WMCP Tool" = "WMCP Check Credit";
    }
    value(14; "Item Availability")
    {
        Implementation = "WMCP Tool" = "WMCP Check Item Availability";
    }
    value(15; Price)
    {
        Implementation = "WMCP Tool" = "WMCP Get Price";
    }
    value(16; "List Records")
    {
        Implementation = "WMCP Tool" = "WMCP List Records";
    }
    value(17; Approvals)
    {
        Implementation = "WMCP Tool" = "WMCP Get Approvals";
    }
    value(20; "Posting Preview")
    {
        Implementation = "WMCP Tool" = "WMCP Preview Posting";
    }
    value(21; "Sales Quote")
    {
        Implementation = "WMCP Tool" = "WMCP Create Sales Quote";
    }
    value(22; "Field Update")
    {
        Implementation = "WMCP Tool" = "WMCP Update Fields";
    }
    value(23; "Document Lines")
    {
        Implementation = "WMCP Tool" = "WMCP Edit Document Lines";
    }
    value(24; "Document Action")
    {
        Implementation = "WMCP Tool" = "WMCP Run Document Action";
    }
    value(25; "New Document")
    {
        Implementation = "WMCP Tool" = "WMCP Create Document";
    }
    value(26; "Ledger Entry Update")
    {
        Implementation = "WMCP Tool" = "WMCP Update Ledger Entry";
    }
    value(27; "New Record")
    {
        Implementation = "WMCP Tool" = "WMCP Create Record";
    }
    value(28; "Email Draft")
    {
        Implementation = "WMCP Tool" = "WMCP Draft Email";
    }
}
