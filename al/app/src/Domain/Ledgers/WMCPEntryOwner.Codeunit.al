namespace BCWebMCP;

/// <summary>Finds whose entries a call is about: the open or named record, or the owner of the open or named entry.</summary>
codeunit 77127 "WMCP Entry Owner"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        RecordTypes: Codeunit "WMCP Record Types";
        Owner: RecordRef;
        TypeName: Text;
        OnlyEntryNo: Integer;

    procedure LedgerOf(Name: Text): Interface "WMCP Ledger"
    var
        Card: Interface "WMCP Card";
        Source: Interface "WMCP Entries";
    begin
        Card := RecordTypes.Named(Name);
        Source := Card as "WMCP Entries";
        exit(Source.NewLedger());
    end;

    /// <returns>The record type whose entries the table holds, or ''.</returns>
    procedure TypeWithEntriesIn(TableNo: Integer): Text
    var
        Ledger: Interface "WMCP Ledger";
        Name: Text;
    begin
        foreach Name in RecordTypes.NamesWithEntries() do begin
            Ledger := LedgerOf(Name);
            if Ledger.EntryTableNo() = TableNo then
                exit(Name);
        end;
        exit('');
    end;

    procedure Qualify(Call: Codeunit "WMCP Call")
    begin
        Call.Qualify('amount,amountLocal,remaining,remainingLocal,daysOverdue', 'onHold,reversed');
        Call.Qualify('dueDate,daysOverdue', 'promisedPayDate');
        Call.Qualify('remaining', 'remainingOnHold');
        Call.Qualify('costActual', 'costExpected');
    end;

    procedure Aim(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments")
    begin
        OnlyEntryNo := Arguments.GetInteger('entryNo', 0);
        TypeName := TypeWithEntriesIn(Call.TableNo());
        case true of
            (TypeName <> '') and (not Arguments.Has('no')) and (Arguments.GetText('recordType') in ['', TypeName]):
                AimFromOpenEntry(Call);
            Arguments.Has('entryNo') and Arguments.Has('recordType') and (not Arguments.Has('no')):
                begin
                    TypeName := Arguments.GetText('recordType');
                    AimAtOwnerOf(Call, OnlyEntryNo);
                end;
            else begin
                RecordTypes.Load(Call, Arguments, Owner);
                TypeName := RecordTypes.NameOf(Owner.Number());
            end;
        end;
    end;

    procedure GetOwner(var RecRef: RecordRef)
    begin
        RecRef := Owner.Duplicate();
    end;

    procedure GetTypeName(): Text
    begin
        exit(TypeName);
    end;

    /// <returns>The one entry that the call is about, or 0 if it is about all of the owner's.</returns>
    procedure GetEntryNo(): Integer
    begin
        exit(OnlyEntryNo);
    end;

    procedure FailAsMissing(Call: Codeunit "WMCP Call"; EntryNo: Integer)
    begin
        Call.Fail("WMCP Error Code"::RECORD_NOT_FOUND, 'This call finds no ' + TypeName + ' entry numbered ' + Format(EntryNo, 0, 9) + ' that this user may see.',
            'Take entryNo from a list of entries. For the entry of a record that is not open, pass recordType too.');
    end;

    // The owner is not the open record, so a confined agent gets the open entry alone.
    local procedure AimFromOpenEntry(Call: Codeunit "WMCP Call")
    var
        Entry: RecordRef;
        OpenNo: Integer;
    begin
        Call.GetRecord(Entry);
        OpenNo := Entry.Field(1).Value();
        case true of
            Call.IsConfined() and (OnlyEntryNo in [0, OpenNo]):
                begin
                    OnlyEntryNo := OpenNo;
                    if not FindOwnerOf(Call, OpenNo) then
                        FailAsMissing(Call, OpenNo);
                end;
            OnlyEntryNo = 0:
                AimAtOwnerOf(Call, OpenNo);
            else
                AimAtOwnerOf(Call, OnlyEntryNo);
        end;
    end;

    local procedure AimAtOwnerOf(Call: Codeunit "WMCP Call"; EntryNo: Integer)
    begin
        if not FindOwnerOf(Call, EntryNo) then begin
            // A confined agent is not told which numbers exist.
            Call.RequireWholeCompany();
            FailAsMissing(Call, EntryNo);
        end;
        Call.AimAt(Owner);
        Call.GetRecord(Owner);
    end;

    local procedure FindOwnerOf(Call: Codeunit "WMCP Call"; EntryNo: Integer): Boolean
    var
        Entry: RecordRef;
        Card: Interface "WMCP Card";
        Ledger: Interface "WMCP Ledger";
    begin
        Card := RecordTypes.Named(TypeName);
        Ledger := LedgerOf(TypeName);
        Call.RequireReach(Card.TableNo());
        Call.RequireRead(Ledger.EntryTableNo());
        Entry.Open(Ledger.EntryTableNo());
        Entry.SecurityFiltering(SecurityFilter::Filtered);
        Entry.Field(1).SetRange(EntryNo);
        if not Entry.FindFirst() then
            exit(false);
        Owner.Open(Card.TableNo());
        Owner.SecurityFiltering(SecurityFilter::Filtered);
        RecordTypes.NumberField(Owner).SetRange(Entry.Field(Ledger.OwnerFieldNo()).Value());
        exit(Owner.FindFirst());
    end;
}
