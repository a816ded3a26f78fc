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
}
