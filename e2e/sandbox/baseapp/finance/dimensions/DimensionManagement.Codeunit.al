namespace Microsoft.Finance.Dimension;

using Microsoft.Utilities;

codeunit 408 DimensionManagement
{
    /// Unlike Business Central, it makes a new set even if there is an equal one.
    procedure GetDimensionSetID(var DimSetEntry2: Record "Dimension Set Entry"): Integer
    var
        Entry: Record "Dimension Set Entry";
        SetId: Integer;
    begin
        if not DimSetEntry2.FindSet() then
            exit(0);
        Entry.LockTable();
        if Entry.FindLast() then
            SetId := Entry."Dimension Set ID";
        SetId += 1;
        repeat
            Entry := DimSetEntry2;
            Entry."Dimension Set ID" := SetId;
            Entry.Insert();
        until DimSetEntry2.Next() = 0;
        exit(SetId);
    end;

    /// The set with a record's default dimensions added.
    internal procedure WithDefaults(SetId: Integer; TableId: Integer; No: Code[20]): Integer
    var
        DefaultDimension: Record "Default Dimension";
        TempEntry: Record "Dimension Set Entry" temporary;
        InstructionMgt: Codeunit "Instruction Mgt.";
        Notifier: Codeunit Notifier;
    begin
        DefaultDimension.SetRange("Table ID", TableId);
        DefaultDimension.SetRange("No.", No);
        if not DefaultDimension.FindSet() then
            exit(SetId);
        Read(SetId, TempEntry);
        repeat
            if TempEntry.Get(0, DefaultDimension."Dimension Code") then begin
                if InstructionMgt.IsEnabled(InstructionMgt.DefaultDimPrioritiesCode()) then
                    Notifier.Send('Two default dimensions conflict, and there are no priorities.');
            end else begin
                TempEntry."Dimension Code" := DefaultDimension."Dimension Code";
                TempEntry."Dimension Value Code" := DefaultDimension."Dimension Value Code";
                TempEntry.Insert();
            end;
        until DefaultDimension.Next() = 0;
        exit(GetDimensionSetID(TempEntry));
    end;

    local procedure Read(SetId: Integer; var TempEntry: Record "Dimension Set Entry" temporary)
    var
        Entry: Record "Dimension Set Entry";
    begin
        Entry.SetRange("Dimension Set ID", SetId);
        if Entry.FindSet() then
            repeat
                TempEntry := Entry;
                TempEntry."Dimension Set ID" := 0;
                TempEntry.Insert();
            until Entry.Next() = 0;
    end;
}
