namespace Microsoft.Assembly.Document;

using Microsoft.Sales.Document;

table 904 "Assemble-to-Order Link"
{
    fields
    {
        field(1; "Assembly Document Type"; Enum "Assembly Document Type") { }
        field(2; "Assembly Document No."; Code[20]) { }
        field(12; "Document Type"; Enum "Sales Document Type") { }
        field(13; "Document No."; Code[20]) { }
        field(14; "Document Line No."; Integer) { }
    }

    keys
    {
        key(Key1; "Assembly Document Type", "Assembly Document No.") { Clustered = true; }
    }

    internal procedure FindAssembly(SalesLine: Record "Sales Line"; var AssemblyHeader: Record "Assembly Header"): Boolean
    begin
        SetRange("Document Type", SalesLine."Document Type");
        SetRange("Document No.", SalesLine."Document No.");
        SetRange("Document Line No.", SalesLine."Line No.");
        if FindFirst() then
            exit(AssemblyHeader.Get("Assembly Document Type", "Assembly Document No."));
    end;

    /// Brings the line's assembly order up to date. Its components are due a day earlier.
    internal procedure Follow(SalesLine: Record "Sales Line")
    var
        AssemblyHeader: Record "Assembly Header";
        SalesHeader: Record "Sales Header";
        StoredLine: Record "Sales Line";
    begin
        if (SalesLine."Qty. to Assemble to Order" = 0) or SalesLine.IsTemporary() then
            exit;
        if not StoredLine.Get(SalesLine."Document Type", SalesLine."Document No.", SalesLine."Line No.") then
            exit;
        SalesHeader.Get(SalesLine."Document Type", SalesLine."Document No.");
        if not FindAssembly(SalesLine, AssemblyHeader) then
            Create(SalesLine, AssemblyHeader);
        OnUpdateAsmOnBeforeAsmReOpenIfReleased(Rec, AssemblyHeader);
        if AssemblyHeader.Status = AssemblyHeader.Status::Released then
            if not Confirm('Reopen the assembly order?') then
                Error('');
        if AssemblyHeader."Location Code" <> SalesLine."Location Code" then
            if Confirm('Move the components too?') then;
        AssemblyHeader.Status := AssemblyHeader.Status::Open;
        AssemblyHeader."Location Code" := SalesLine."Location Code";
        AssemblyHeader."Due Date" := SalesLine."Shipment Date";
        AssemblyHeader.Quantity := SalesLine."Qty. to Assemble to Order";
        AssemblyHeader.Validate("Dimension Set ID", SalesLine."Dimension Set ID");
        AssemblyHeader.Modify();
        AssemblyHeader.ShowDueDateBeforeWorkDateMsg();
    end;

    local procedure Create(SalesLine: Record "Sales Line"; var AssemblyHeader: Record "Assembly Header")
    begin
        AssemblyHeader."Document Type" := Enum::"Assembly Document Type".FromInteger(SalesLine."Document Type".AsInteger());
        AssemblyHeader."No." := CopyStr(SalesLine."Document No." + '/' + Format(SalesLine."Line No."), 1, MaxStrLen(AssemblyHeader."No."));
        AssemblyHeader."Location Code" := SalesLine."Location Code";
        AssemblyHeader."Dimension Set ID" := SalesLine."Dimension Set ID";
        AssemblyHeader.Insert();
        "Assembly Document Type" := AssemblyHeader."Document Type";
        "Assembly Document No." := AssemblyHeader."No.";
        "Document Type" := SalesLine."Document Type";
        "Document No." := SalesLine."Document No.";
        "Document Line No." := SalesLine."Line No.";
        Insert();
    end;

    [IntegrationEvent(false, false)]
    local procedure OnUpdateAsmOnBeforeAsmReOpenIfReleased(var AssembleToOrderLink: Record "Assemble-to-Order Link"; var AssemblyHeader: Record "Assembly Header")
    begin
    end;
}
