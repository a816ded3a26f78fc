table 60000 Fields
{
    fields
    {
        field(1; Id; Integer) { }
        field(1; Again; Integer) { } // want AL0206
        field(2; ID; Integer) { } // want AL0155
        field(3; SystemId; Guid) { } // want AL0155
        field(4; Unbounded; Text) { } // want AL0156
        field(5; Anything; Variant) { } // want AL0156
        field(6; Huge; Text[2049]) { } // want AL0154
        field(7; "A Name Of Thirty-One Characters"; Date) { } // want AL0468
        field(8; Rounded; Integer) { DecimalPlaces = 0 : 2; } // want AL0844
        field(9; Empty; Integer) { FieldClass = FlowField; } // want AL0717
        field(10; Shown; Integer) { Visible = false; } // want AL0124
        key(Misplaced; Id) { } // want AL0104
    }
}
table 60001 Nothing { } // want AL0366
table 60002 Order { keys { } fields { } } // want AL0926
tableextension 60000 More extends Book { fields { field(20; Rating; Integer) { } } } // want AL0297
// ---
table 60000 Keys
{
    fields { field(1; Id; Integer) { } field(2; Data; Blob) { } field(3; Name; Text[10]) { } }
    keys
    {
        key(PK; Id) { }
        key(PK; Name) { } // want AL0155
        key(Unknown; Number) { } // want AL0132
        key(Large; Data) { } // want AL0256
        key(Sums; Name) { SumIndexFields = Name; } // want AL0199
    }
    fieldgroups { fieldgroup(DropDown; Id, Title) { } } // want AL0132
}
// ---
tableextension 60000 Formulas extends Book
{
    fields
    {
        field(60000; Fees; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = -sum(Library.Books.Loan.Fee where("Book No." = field("No."), Due = field(upperlimit("Date Filter"))));
        }
        field(60001; A; Decimal) { FieldClass = FlowField; CalcFormula = sum(Loan.Due); } // want AL0427
        field(60002; B; Date) { FieldClass = FlowField; CalcFormula = exist(Loan); } // want AL0427
        field(60003; C; Decimal) { FieldClass = FlowField; CalcFormula = median(Loan.Fee); } // want AL0176
        field(60004; D; Integer) { FieldClass = FlowField; CalcFormula = count(Loan where(Genre = const(Poem))); } // want AL0132
        field(60005; E; Integer) { FieldClass = FlowField; CalcFormula = count(Loan where(Fee = const(Free))); } // want AL0171
        field(60006; F; Code[20]) { TableRelation = if (Binding = const(Paper)) Book else Loan."Book No." where(Due = const(0D)); }
        field(60007; G; Code[20]) { TableRelation = Book where(Genre = filter(Novel | Poem)); } // want AL0132
        field(60008; H; Code[20]) { TableRelation = Book.Number; } // want AL0132
        field(60009; I; Boolean) { InitValue = 1; } // want AL0171
        field(60010; J; Integer) { trigger OnAction() begin end; } // want AL0162
        modify(Title) { trigger OnAfterValidate() begin if (Title <> xRec.Title) and (CurrFieldNo > 0) then Validate(Price, 0); end; }
    }
    trigger OnBeforeInsert() begin Rec.TestField("No."); Shelf := ''; end; // want AL0161
}
// ---
table 60000 Clash { fields { field(1; Open; Boolean) { } } procedure Open() begin end; } // want AL0486
// ---
table 60000 Granted { fields { field(1; Id; Integer) { } } }
table 60001 Forgotten { fields { field(1; Id; Integer) { } } } // want PTE0004
permissionset 60000 Rights { Permissions = tabledata Granted = R, table Forgotten = X; }
