namespace Microsoft.Assembly.Document;

/// It has no lines: only the questions about them.
table 900 "Assembly Header"
{
    fields
    {
        field(1; "Document Type"; Enum "Assembly Document Type") { }
        field(2; "No."; Code[20]) { }
        field(10; "Item No."; Code[20]) { }
        field(12; "Variant Code"; Code[10]) { }
        field(20; "Location Code"; Code[10]) { }
        field(24; "Due Date"; Date) { }
        field(40; Quantity; Decimal) { }
        field(43; "Remaining Quantity (Base)"; Decimal) { DecimalPlaces = 0 : 5; }
        field(120; Status; Option) { OptionMembers = Open, Released; }
        field(480; "Dimension Set ID"; Integer)
        {
            trigger OnValidate()
            begin
                if ("Dimension Set ID" <> xRec."Dimension Set ID") and not HideValidationDialog then
                    if Confirm('Change the dimensions of the components too?') then;
            end;
        }
    }

    keys
    {
        key(Key1; "Document Type", "No.") { Clustered = true; }
    }

    var
        HideValidationDialog: Boolean;

    procedure SetHideValidationDialog(NewHideValidationDialog: Boolean)
    begin
        HideValidationDialog := NewHideValidationDialog;
    end;

    procedure ShowDueDateBeforeWorkDateMsg()
    var
        IsHandled: Boolean;
    begin
        OnBeforeShowDueDateBeforeWorkDateMsg(Rec, IsHandled);
        if ("Due Date" <= WorkDate()) and not IsHandled then
            Message('A component is due before the work date.');
    end;

    [IntegrationEvent(false, false)]
    local procedure OnBeforeShowDueDateBeforeWorkDateMsg(AssemblyHeader: Record "Assembly Header"; var IsHandled: Boolean)
    begin
    end;
}
