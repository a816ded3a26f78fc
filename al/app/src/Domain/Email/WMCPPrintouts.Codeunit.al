namespace BCWebMCP;

using System.Email;
using System.Utilities;

/// <summary>PDFs in memory, where they outlive the rollback of the run that printed them.</summary>
codeunit 77237 "WMCP Printouts"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Names: List of [Text];
        Contents: List of [Codeunit "Temp Blob"];

    procedure Add(Title: Text; Content: Codeunit "Temp Blob")
    var
        Stem: Text;
        Name: Text;
        Copies: Integer;
    begin
        // A document's number may hold what a file's name cannot.
        Stem := ConvertStr(Title, '\/:*?"<>|', '---------');
        Name := Stem + '.pdf';
        Copies := 1;
        while Names.Contains(Name) do begin
            Copies += 1;
            Name := Stem + ' (' + Format(Copies, 0, 9) + ').pdf';
        end;
        Names.Add(Name);
        Contents.Add(Content);
    end;

    procedure FileNames(): List of [Text]
    begin
        exit(Names);
    end;

    procedure AttachTo(EmailMessage: Codeunit "Email Message")
    var
        Content: Codeunit "Temp Blob";
        Reader: InStream;
        Index: Integer;
    begin
        for Index := 1 to Names.Count() do begin
            Content := Contents.Get(Index);
            Content.CreateInStream(Reader);
            EmailMessage.AddAttachment(CopyStr(Names.Get(Index), 1, 250), 'application/pdf', Reader);
        end;
    end;

    procedure Forget()
    begin
        Clear(Names);
        Clear(Contents);
    end;
}
