// A base with the kinds of AL that the sandbox refuses in an extension. It goes on top of the stand-in's source.
// A comment that ends in "trap NAME" marks where the test of that name must stop.

dotnet { assembly(Tides) { type(Tides.Table; TideTable) { } } }

report 40000 Manifest
{
    dataset { dataitem(Ship; Ship) { column(Name; '}') { } } }
}

table 40000 Ship
{
    Permissions = tabledata "No Such Table" = r;

    fields
    {
        field(1; Name; Text[30])
        {
            CaptionClass = '3,Name';

            trigger OnValidate()
            var
                Char: DotNet Char;
            begin
                if not Char.IsLetter(Name[1]) then
                    Error('A name starts with a letter.');
            end;

            trigger OnLookup()
            begin
            end;
        }
        field(2; Berth; Code[10]) { TableRelation = "No Such Table"; } // trap Relation
        field(3; Tonnage; Decimal) { FieldClass = FlowField; CalcFormula = sum("No Such Table".Tons); } // trap Formula
    }
}

table 40001 "Foreign Ship"
{
    TableType = CRM; // trap Table

    fields { field(1; Name; Text[30]) { } }
}

table 40002 "Harbour Setup"
{
    fields { field(1; "Primary Key"; Code[10]) { } }
}

codeunit 2 "Company-Initialize"
{
    procedure InitSetupTables()
    var
        HarbourSetup: Record "Harbour Setup";
    begin
        HarbourSetup.Insert();
    end;
}

// The sandbox's own takes its place.
codeunit 3961 "Regex Impl."
{
    procedure IsMatch(Input: Text; Pattern: Text): Boolean
    var
        Pattern2: DotNet Regex;
    begin
        exit(Pattern2.IsMatch(Input, Pattern));
    end;
}

codeunit 40000 Harbour
{
    var
        Tides: DotNet TideTable;

    procedure Depth(Tidal: Boolean): Integer
    begin
        if Tidal then
            exit(Tides.Depth()); // trap Statement
        exit(Report::Manifest);
    end;

    procedure IsCallSign(Sign: Text): Boolean
    var
        Regex: Codeunit "Regex Impl.";
    begin
        exit(Regex.IsMatch(Sign, '^[A-Z]{4}$'));
    end;

    procedure Signal(Flag: Integer)
    begin
        case Flag of
            1:
                exit;
            Tides.Flag(): // trap Label
                Error('Stay out.');
        end;
    end;

    procedure Garbled()
    begin
        if then; // trap Syntax
    end;

    [TryFunction]
    procedure TryTides()
    begin
        Tides.Refresh(); // trap Caught
    end;

    [CommitBehavior(CommitBehavior::Error)]
    procedure Dock()
    begin
        Commit();
    end;

    procedure Ask(): Boolean
    begin
        exit(Confirm('Sail?'));
    end;

    [IntegrationEvent(false, false)]
    procedure OnArrive(Name: Text)
    begin
    end;

    [IntegrationEvent(false, false)]
    procedure OnLeave(Name: Text)
    begin
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::Harbour, OnArrive, '', false, false)]
    local procedure Greet(Name: Integer) // trap Subscriber
    begin
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::"No Such Codeunit", OnLeave, '', false, false)]
    local procedure NeverCalled()
    begin
        Error('Nothing raises this.');
    end;

    [EventSubscriber(ObjectType::Page, Page::Ships, OnOpenPageEvent, '', false, false)]
    local procedure ShowOnlyFerries(var Rec: Record Ship)
    begin
        Rec.SetFilter(Name, 'Ferry*');
    end;

    [EventSubscriber(ObjectType::Page, Page::Lighthouse, OnOpenPageEvent, '', false, false)] // trap NoTable
    local procedure KeepOut()
    begin
        Error('Stay out.');
    end;
}

page 40000 Ships
{
    PageType = List;
    SourceTable = Ship;

    layout
    {
        area(Content)
        {
            repeater(Rows)
            {
                field(Name; Rec.Name) { StyleExpr = 'Strong'; }
                field(Tide; Tides.Depth()) { } // trap Control
            }
        }
        area(FactBoxes) { systempart(Notes; Notes) { } }
    }

    views { view(Large) { Filters = where(Tonnage = filter(> 1000)); } }

    var
        Tides: DotNet TideTable;

    trigger OnModifyRecord(): Boolean // trap Saving
    begin
    end;
}

page 40001 "Ship Wizard"
{
    PageType = NavigatePage; // trap Page

    procedure Steps(): Integer
    begin
        exit(3);
    end;
}

page 40002 Lighthouse
{
    PageType = Card;
}
