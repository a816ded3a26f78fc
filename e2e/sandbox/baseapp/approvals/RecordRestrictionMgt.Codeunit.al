namespace System.Automation;

codeunit 1550 "Record Restriction Mgt."
{
    procedure RestrictRecordUsage(RecVar: Variant; RestrictionDetails: Text)
    var
        RestrictedRecord: Record "Restricted Record";
    begin
        AllowRecordUsage(RecVar);
        RestrictedRecord."Record ID" := IdOf(RecVar);
        RestrictedRecord.Details := CopyStr(RestrictionDetails, 1, MaxStrLen(RestrictedRecord.Details));
        RestrictedRecord.Insert();
    end;

    procedure AllowRecordUsage(RecVar: Variant)
    var
        RestrictedRecord: Record "Restricted Record";
    begin
        RestrictedRecord.SetRange("Record ID", IdOf(RecVar));
        if not RestrictedRecord.IsEmpty() then
            RestrictedRecord.DeleteAll();
    end;

    [TryFunction]
    procedure CheckRecordHasUsageRestrictions(RecVar: Variant)
    var
        RestrictedRecord: Record "Restricted Record";
    begin
        RestrictedRecord.SetCurrentKey("Record ID");
        RestrictedRecord.SetRange("Record ID", IdOf(RecVar));
        if RestrictedRecord.FindFirst() then
            Error('%1 is restricted: %2', Format(RestrictedRecord."Record ID"), RestrictedRecord.Details);
    end;

    local procedure IdOf(RecVar: Variant): RecordId
    var
        RecRef: RecordRef;
    begin
        RecRef.GetTable(RecVar);
        exit(RecRef.RecordId());
    end;
}
