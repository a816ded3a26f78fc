namespace BCWebMCP.Test;

/// <summary>Writes days, counted from the work date, as an agent does.</summary>
codeunit 77325 "WMCP Test Days"
{
    Access = Internal;

    procedure Iso(Day: Integer): Text
    begin
        exit(Format(WorkDate() + Day, 0, 9));
    end;
}
