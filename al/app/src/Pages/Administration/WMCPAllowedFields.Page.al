namespace BCWebMCP;

page 77106 "WMCP Allowed Fields"
{
    ApplicationArea = All;
    Caption = 'Fields That Agents May Update';
    InsertAllowed = false;
    ModifyAllowed = false;
    PageType = ListPart;
    SourceTable = "WMCP Configuration Field";

    layout
    {
        area(Content)
        {
            repeater(Rows)
            {
                field(AllowedTable; FieldRules.TableNameOf(Rec."Table No."))
                {
                    Caption = 'Table';
                    ToolTip = 'Specifies the table that has the field.';
                }
                field(AllowedField; FieldRules.NameOf(Rec."Table No.", Rec."Field No."))
                {
                    Caption = 'Field';
                    ToolTip = 'Specifies the name of the field, which is also how agents name it.';
                }
                field("Field No."; Rec."Field No.") { }
            }
        }
    }

    var
        FieldRules: Codeunit "WMCP Field Rules";
}
