namespace System.Automation;

using System.Utilities;

/// Only what reading a workflow's conditions needs. It finds a data item by its table's exact name.
codeunit 1530 "Request Page Parameters Helper"
{
    InherentPermissions = X;

    procedure ConvertParametersToFilters(RecRef: RecordRef; TempBlob: Codeunit "Temp Blob"; Encoding: TextEncoding): Boolean
    var
        Stored: InStream;
        Opening: Text;
        View: Text;
    begin
        TempBlob.CreateInStream(Stored, Encoding);
        Stored.ReadText(View);
        Opening := '<DataItem name="' + RecRef.Name() + '">';
        if not View.Contains(Opening) then
            exit(false);
        View := CopyStr(View, StrPos(View, Opening) + StrLen(Opening));
        View := CopyStr(View, 1, StrPos(View, '</DataItem>') - 1);
        RecRef.SetView(View.Replace('&lt;', '<').Replace('&gt;', '>').Replace('&amp;', '&'));
        exit(true);
    end;
}
