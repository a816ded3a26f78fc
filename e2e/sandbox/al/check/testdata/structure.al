enum 60000 Secret { Access = Internal; value(0; None) { } }
table 60000 Rows
{
    fields
    {
        field(1; Id; Integer) { AutoIncrement = true; }
        field(2; Line; Integer) { AutoIncrement = true; } // want AL0746
        field(3; Kind; Enum Secret) { } // want AL0842
        field(4; Title; Text[10]) { FieldClass = FlowField; CalcFormula = lookup(Book.Title); } // want AL0685
    }
    keys
    {
        key(PK; Id) { Clustered = true; Unique = true; } // want AL0521
        key(ByLine; Line) { Clustered = true; } // want AL0262
        key(Again; Line) { } // want AL0381
        key(BySystem; SystemId) { } // want AL0580
    }
}
page 60000 Panel
{
    PageType = CardPart;
    ApplicationArea = All;
    layout
    {
        area(Content)
        {
            part(Inner; "Loan Part") { } // want AL0215
            repeater(Rows) { } // want AL0429
        }
        area(FactBoxes) { group(Box) { } } // want AL0214 AL0216
    }
    actions
    {
        area(Processing) { action(Go) { } actionref(Again; Go) { } } // want AL0725
        area(Promoted) { actionref(Go_Promoted; Go) { } action(Stop) { } } // want AL0725
    }
}
