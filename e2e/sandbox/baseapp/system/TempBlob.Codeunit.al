namespace System.Utilities;

codeunit 4100 "Temp Blob"
{
    var
        TempBlobHolder: Record "Blob Holder" temporary;

    procedure CreateInStream(var InStream: InStream)
    begin
        TempBlobHolder.Content.CreateInStream(InStream);
    end;

    procedure CreateInStream(var InStream: InStream; Encoding: TextEncoding)
    begin
        TempBlobHolder.Content.CreateInStream(InStream, Encoding);
    end;

    procedure CreateInStream(Encoding: TextEncoding) Stream: InStream
    begin
        TempBlobHolder.Content.CreateInStream(Stream, Encoding);
    end;

    procedure CreateOutStream(var OutStream: OutStream)
    begin
        TempBlobHolder.Content.CreateOutStream(OutStream);
    end;

    procedure CreateOutStream(var OutStream: OutStream; Encoding: TextEncoding)
    begin
        TempBlobHolder.Content.CreateOutStream(OutStream, Encoding);
    end;

    procedure CreateOutStream(Encoding: TextEncoding) Stream: OutStream
    begin
        TempBlobHolder.Content.CreateOutStream(Stream, Encoding);
    end;

    procedure HasValue(): Boolean
    begin
        exit(TempBlobHolder.Content.HasValue());
    end;

    procedure Length(): Integer
    begin
        exit(TempBlobHolder.Content.Length());
    end;
}
