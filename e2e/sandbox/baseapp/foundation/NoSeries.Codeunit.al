namespace Microsoft.Foundation.NoSeries;

codeunit 310 "No. Series"
{
    procedure IsAutomatic(NoSeriesCode: Code[20]): Boolean
    var
        Series: Record "No. Series";
    begin
        Series.Get(NoSeriesCode);
        exit(Series."Default Nos.");
    end;

    procedure GetNextNo(NoSeriesCode: Code[20]): Code[20]
    begin
        exit(GetNextNo(NoSeriesCode, WorkDate()));
    end;

    procedure GetNextNo(NoSeriesCode: Code[20]; UsageDate: Date): Code[20]
    var
        NoSeriesLine: Record "No. Series Line";
    begin
        Advance(NoSeriesLine, NoSeriesCode, UsageDate);
        NoSeriesLine.Modify();
        exit(NoSeriesLine."Last No. Used");
    end;

    procedure PeekNextNo(NoSeriesCode: Code[20]; UsageDate: Date): Code[20]
    var
        NoSeriesLine: Record "No. Series Line";
    begin
        Advance(NoSeriesLine, NoSeriesCode, UsageDate);
        exit(NoSeriesLine."Last No. Used");
    end;

    local procedure Advance(var NoSeriesLine: Record "No. Series Line"; NoSeriesCode: Code[20]; UsageDate: Date)
    var
        Series: Record "No. Series";
    begin
        Series.Get(NoSeriesCode);
        NoSeriesLine.SetRange("Series Code", NoSeriesCode);
        NoSeriesLine.SetRange("Starting Date", 0D, UsageDate);
        if not NoSeriesLine.FindLast() then
            Error('Number series %1 has no line for %2.', NoSeriesCode, UsageDate);
        if NoSeriesLine."Last No. Used" = '' then begin
            NoSeriesLine.TestField("Starting No.");
            NoSeriesLine."Last No. Used" := NoSeriesLine."Starting No.";
        end else begin
            if NoSeriesLine."Last No. Used" = NoSeriesLine."Ending No." then
                Error('Number series %1 has run out.', NoSeriesCode);
            NoSeriesLine."Last No. Used" := IncStr(NoSeriesLine."Last No. Used");
        end;
        NoSeriesLine."Last Date Used" := UsageDate;
    end;
}
