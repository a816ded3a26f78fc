// What the Go tests call, as users with fewer permissions or in several sessions.
codeunit 20 Probe
{
    procedure Parties(Mode: Integer): Text
    var
        Party: Record Party;
        Seed: Codeunit Seed;
    begin
        case Mode of
            1:
                Party.SecurityFiltering(SecurityFilter::Filtered);
            2:
                Party.SecurityFiltering(SecurityFilter::Ignored);
            3:
                Party.SecurityFiltering(SecurityFilter::Disallowed);
        end;
        exit(Seed.Walk(Party));
    end;

    procedure Balance(Filtered: Boolean): Text
    var
        Party: Record Party;
    begin
        if Filtered then
            Party.SecurityFiltering(SecurityFilter::Filtered);
        Party.Get('A');
        Party.CalcFields("Balance (LCY)");
        exit(Format(Party."Balance (LCY)"));
    end;

    procedure Owed(PartyNo: Code[10]) Seen: Text
    var
        Owed: Query Owed;
    begin
        Owed.SetFilter(No, PartyNo);
        Owed.Open();
        while Owed.Read() do
            Seen += Owed.No + Format(Owed.Total);
    end;

    procedure GrandTotal(): Text
    var
        Grand: Query "Grand Total";
    begin
        Grand.Open();
        Grand.Read();
        exit(Format(Grand.Total, 0, 9));
    end;

    procedure Rights(): Text
    var
        Party: Record Party;
    begin
        exit(StrSubstNo('%1 %2', Party.ReadPermission(), Party.WritePermission()));
    end;

    procedure Add(No: Code[10])
    var
        Party: Record Party;
    begin
        Party."No." := No;
        Party.Insert();
    end;

    [InherentPermissions(PermissionObjectType::TableData, Database::Entry, 'r')]
    procedure CountEntries(): Text
    var
        Entry: Record Entry;
    begin
        exit(Format(Entry.Count()));
    end;

    procedure Latest(PartyNo: Code[10]; Wanted: Integer)
    var
        Entry: Record Entry;
    begin
        Entry.SetCurrentKey("Party No.", Posted);
        Entry.SetRange("Party No.", PartyNo);
        Entry.FindLast();
        Entry.Next(1 - Wanted);
    end;

    procedure Grow(Entries: Integer)
    var
        Seed: Codeunit Seed;
        i: Integer;
    begin
        for i := 1 to Entries do
            Seed.AddEntry(Format(i mod 10), Kind::Invoice, 20200101D + i mod 1000, i);
    end;

    procedure Spin()
    begin
        if TrySpin() then;
    end;

    [TryFunction]
    local procedure TrySpin()
    begin
        while true do;
    end;

    procedure Recurse()
    begin
        Recurse();
    end;
}

codeunit 21 Trusted
{
    Permissions = tabledata Party = i;

    procedure Add(No: Code[10])
    var
        Party: Record Party;
    begin
        Party."No." := No;
        Party.Insert();
    end;
}

permissionset 1 Objects
{
    Permissions = codeunit * = X;
}

permissionset 3 Queries
{
    Permissions = query Owed = X;
}

permissionset 4 Entries
{
    Permissions = tabledata Entry = R;
}

permissionset 2 Reader
{
    IncludedPermissionSets = Objects;
    Permissions = tabledata Party = Ri;
}
