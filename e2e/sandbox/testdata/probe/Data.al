table 60000 Crate
{
    DataClassification = CustomerContent;
    DataCaptionFields = "No.", Name;
    LookupPageId = Crates;

    fields
    {
        field(1; "No."; Code[10]) { }
        field(2; Name; Text[30])
        {
            trigger OnValidate()
            begin
                Trace.Add('table validate ' + xRec.Name + '>' + Name);
                if Name = 'bad' then
                    Error('That name is refused.');
            end;
        }
        field(3; Weight; Decimal) { MinValue = 0; }
        field(4; Sealed; Boolean) { }
        field(5; Size; Option) { OptionMembers = Small,Large; OptionCaption = 'Small one,Large one'; }
        field(6; Pieces; Integer)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Crate Line".Pieces where("Crate No." = field("No.")));
            Editable = false;
        }
        field(7; Inside; Code[10]) { TableRelation = Crate; }
    }

    keys
    {
        key(PK; "No.") { Clustered = true; }
    }

    var
        Trace: Codeunit Trace;

    trigger OnModify()
    begin
        Trace.Add('table modify');
    end;
}

table 60001 "Crate Line"
{
    DataClassification = CustomerContent;

    fields
    {
        field(1; "Crate No."; Code[10]) { }
        field(2; "Line No."; Integer) { }
        field(3; Contents; Text[30]) { }
        field(4; Pieces; Integer) { }
    }

    keys
    {
        key(PK; "Crate No.", "Line No.") { Clustered = true; }
    }
}

codeunit 60000 Trace
{
    SingleInstance = true;
    InherentPermissions = X;

    var
        Steps: Text;

    procedure Add(Next: Text)
    begin
        if Steps <> '' then
            Steps += ', ';
        Steps += Next;
    end;

    procedure Take() Taken: Text
    begin
        Taken := Steps;
        Steps := '';
    end;
}

codeunit 60001 "Crate Install"
{
    Subtype = Install;

    trigger OnInstallAppPerCompany()
    begin
        AddCrate('A', 'Apples', 1200.5);
        AddCrate('B', '<b>Beans</b>', 3);
        AddCrate('C', 'Corn', 20);
        AddLine('A', 10000, 'Red', 2);
        AddLine('A', 20000, 'Green', 3);
        AddLine('B', 10000, 'Broad', 7);
    end;

    local procedure AddCrate(No: Code[10]; NewName: Text[30]; NewWeight: Decimal)
    var
        Crate: Record Crate;
    begin
        Crate."No." := No;
        Crate.Name := NewName;
        Crate.Weight := NewWeight;
        Crate.Insert();
    end;

    local procedure AddLine(No: Code[10]; LineNo: Integer; NewContents: Text[30]; NewPieces: Integer)
    var
        CrateLine: Record "Crate Line";
    begin
        CrateLine."Crate No." := No;
        CrateLine."Line No." := LineNo;
        CrateLine.Contents := NewContents;
        CrateLine.Pieces := NewPieces;
        CrateLine.Insert();
    end;
}

permissionset 60000 Crates
{
    Assignable = true;
    Permissions = tabledata Crate = RIMD, tabledata "Crate Line" = RIMD;
}
