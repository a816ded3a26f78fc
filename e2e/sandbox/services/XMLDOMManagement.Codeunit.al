namespace System.Xml;

/// Only what writing a workflow's conditions needs.
codeunit 6224 "XML DOM Management"
{
    InherentPermissions = X;

    procedure XMLEscape(Plain: Text): Text
    begin
        exit(Plain.Replace('&', '&amp;').Replace('<', '&lt;').Replace('>', '&gt;'));
    end;
}
