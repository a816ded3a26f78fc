report 1 Roll
{
    Caption = 'Roll (all)';

    dataset
    {
        dataitem(Party; Party)
        {
            column(Party; Prefix + Party."No.") { }

            trigger OnAfterGetRecord()
            begin
                Party.Region := 'PRINTED';
                Party.Modify();
            end;
        }
    }

    var
        Prefix: Text;

    procedure SetPrefix(NewPrefix: Text)
    begin
        Prefix := NewPrefix;
    end;
}

table 170 Printout
{
    fields
    {
        field(1; Id; Integer) { }
        field(2; Content; Blob) { }
    }
}

codeunit 170 Reports
{
    Subtype = Test;

    var
        Assert: Codeunit Assert;

    trigger OnRun()
    begin
        Codeunit.Run(Codeunit::Seed);
    end;

    [Test]
    procedure OnlyTheFilteredRowsArePrinted()
    var
        Printout: Record Printout temporary;
        Roll: Report Roll;
        Writer: OutStream;
    begin
        Printout.Content.CreateOutStream(Writer);
        Roll.SetPrefix('No. ');
        Roll.SaveAs('', ReportFormat::Pdf, Writer, Parties('A|C'));
        Assert.Same('(Roll \(all\))(Party: No. A)(Party: No. C)', TextOf(Printout));
    end;

    [Test]
    procedure NoRowGivesNoOutput()
    var
        Printout: Record Printout temporary;
        Writer: OutStream;
    begin
        Printout.Content.CreateOutStream(Writer);
        Report.SaveAs(Report::Roll, '', ReportFormat::Pdf, Writer, Parties('NOBODY'));
        Assert.That(not Printout.Content.HasValue());
    end;

    [Test]
    procedure WritesAreRolledBackWithTheCaller()
    var
        Party: Record Party;
        Printout: Record Printout temporary;
        Writer: OutStream;
    begin
        Printout.Content.CreateOutStream(Writer);
        Report.SaveAs(Report::Roll, '', ReportFormat::Pdf, Writer, Parties('B'));
        Party.Get('B');
        Assert.Same('PRINTED', Party.Region);
        asserterror Error('');
        Party.Get('B');
        Assert.That(Party.Region <> 'PRINTED');
    end;

    local procedure Parties(Numbers: Text) Rows: RecordRef
    var
        Party: Record Party;
    begin
        Party.SetFilter("No.", Numbers);
        Rows.GetTable(Party);
    end;

    local procedure TextOf(var Printout: Record Printout temporary) Result: Text
    var
        Reader: InStream;
        Line: Text;
    begin
        Printout.Content.CreateInStream(Reader);
        while not Reader.EOS() do begin
            Reader.ReadText(Line);
            if Line.StartsWith('(') then
                Result += CopyStr(Line, 1, StrLen(Line) - 2);
        end;
    end;
}
