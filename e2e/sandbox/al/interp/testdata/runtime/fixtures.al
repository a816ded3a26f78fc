codeunit 1 Assert
{
    InherentPermissions = X;

    procedure Same(Expected: Variant; Actual: Variant)
    begin
        if Format(Expected, 0, 9) <> Format(Actual, 0, 9) then
            Error('expected <%1>, got <%2>', Format(Expected, 0, 9), Format(Actual, 0, 9));
    end;

    procedure That(Condition: Boolean)
    begin
        Same(true, Condition);
    end;

    procedure Failed(Fragment: Text)
    begin
        if not (GetLastErrorCode() + ' ' + GetLastErrorText()).Contains(Fragment) then
            Error('expected an error with <%1>, got <%2 %3>', Fragment, GetLastErrorCode(), GetLastErrorText());
        ClearLastError();
    end;
}

interface Shape
{
    procedure Corners(): Integer
}

enum 1 Kind implements Shape
{
    Extensible = true;
    DefaultImplementation = Shape = Circle;

    value(0; " ") { }
    value(2; Invoice) { Implementation = Shape = Square; }
    value(7; CreditMemo) { Caption = 'Credit Memo'; }
}

codeunit 2 Circle implements Shape
{
    procedure Corners(): Integer
    begin
    end;
}

codeunit 3 Square implements Shape
{
    procedure Corners(): Integer
    begin
        exit(4);
    end;

    procedure Self(): Interface Shape
    begin
        exit(this);
    end;
}

table 1 Party
{
    fields
    {
        field(1; "No."; Code[10]) { }
        field(2; Name; Text[20])
        {
            trigger OnValidate()
            begin
                Trail += xRec.Name + '>' + Name + ';';
            end;
        }
        field(3; Region; Code[10]) { InitValue = 'NORTH'; }
        field(4; Trail; Text[250]) { }
        field(5; Notes; Blob) { }
        field(10; "Date Filter"; Date) { FieldClass = FlowFilter; }
        field(11; "Balance (LCY)"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum(Entry.Amount where("Party No." = field("No."), Posted = field("Date Filter")));
        }
        field(12; "Owed to Date"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = - sum(Entry.Amount where("Party No." = field("No."), Posted = field(upperlimit("Date Filter"))));
        }
        field(13; Invoices; Integer)
        {
            FieldClass = FlowField;
            CalcFormula = count(Entry where("Party No." = field("No."), Kind = const(Invoice)));
        }
        field(14; "Has Credit"; Boolean)
        {
            FieldClass = FlowField;
            CalcFormula = exist(Entry where("Party No." = field("No."), Amount = filter(< 0)));
        }
        field(15; Latest; Date)
        {
            FieldClass = FlowField;
            CalcFormula = max(Entry.Posted where("Party No." = field("No.")));
        }
        field(16; Mean; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = average(Entry.Amount where("Party No." = field("No.")));
        }
    }
    keys
    {
        key(PK; "No.") { }
    }

    trigger OnInsert()
    begin
        Trail += 'trigger;';
    end;

    trigger OnRename()
    begin
        Trail := xRec."No." + '>' + "No.";
    end;
}

table 2 Entry
{
    fields
    {
        field(1; "Entry No."; Integer) { AutoIncrement = true; }
        field(2; "Party No."; Code[10]) { TableRelation = if (Kind = filter(Invoice | CreditMemo)) Party where(Region = filter(<> 'CLOSED')); }
        field(3; Kind; Enum Kind) { }
        field(4; Posted; Date) { }
        field(5; Amount; Decimal) { }
        field(6; State; Option)
        {
            OptionMembers = Open,Shut;
            OptionCaption = 'Open,Closed';
        }
        field(7; "Party Name"; Text[20])
        {
            FieldClass = FlowField;
            CalcFormula = lookup(Party.Name where("No." = field("Party No.")));
        }
    }
    keys
    {
        key(PK; "Entry No.") { }
        key(ByParty; "Party No.", Posted) { }
    }
}

// Three parties and five entries, committed.
codeunit 4 Seed
{
    trigger OnRun()
    begin
        AddParty('A', 'Ångström & Co', 'NORTH');
        AddParty('B', 'beta*', 'SOUTH');
        AddParty('C', 'O''Brien (UK)', 'CLOSED');
        AddEntry('A', Kind::Invoice, 20260110D, 100.10);
        AddEntry('B', Kind::Invoice, 20260105D, 7);
        AddEntry('A', Kind::CreditMemo, 20260301D, -30.05);
        AddEntry('A', Kind::Invoice, 20260201D, 1000.25);
        AddEntry('B', Kind::" ", 20260105D, 0.5);
        Commit();
    end;

    procedure AddParty(No: Code[10]; Name: Text[20]; Region: Code[10])
    var
        Party: Record Party;
    begin
        Party."No." := No;
        Party.Name := Name;
        Party.Region := Region;
        Party.Insert();
    end;

    procedure AddEntry(PartyNo: Code[10]; EntryKind: Enum Kind; Posted: Date; Amount: Decimal)
    var
        Entry: Record Entry;
    begin
        Entry."Party No." := PartyNo;
        Entry.Kind := EntryKind;
        Entry.Posted := Posted;
        Entry.Amount := Amount;
        Entry.Insert();
    end;

    // The first field of each row of a view, in order.
    procedure Walk(Rows: Variant) Keys: Text
    var
        RecRef: RecordRef;
    begin
        RecRef.GetTable(Rows);
        if RecRef.FindSet() then
            repeat
                Keys += Format(RecRef.Field(1).Value());
            until RecRef.Next() = 0;
    end;
}

table 2000000041 Field
{
    fields
    {
        field(1; TableNo; Integer) { }
        field(2; "No."; Integer) { }
        field(4; FieldName; Text[30]) { }
        field(5; Type; Option) { OptionMembers = Date,Decimal,Text,Code,BLOB; }
        field(6; Len; Integer) { }
    }
    keys
    {
        key(PK; TableNo, "No.") { }
    }
}

codeunit 5 Installer
{
    Subtype = Install;

    trigger OnInstallAppPerCompany()
    var
        Seed: Codeunit Seed;
        Module: ModuleInfo;
    begin
        NavApp.GetCurrentModuleInfo(Module);
        Seed.AddParty('NEW', Format(Module.DataVersion()), Format(Module.AppVersion()));
    end;
}

codeunit 6 Upgrader
{
    Subtype = Upgrade;

    trigger OnUpgradePerCompany()
    var
        Party: Record Party;
    begin
        Party.DeleteAll();
        Commit();
    end;

    trigger OnValidateUpgradePerCompany()
    begin
        Error('not valid in %1', GetExecutionContext());
    end;
}
