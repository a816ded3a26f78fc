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
}
