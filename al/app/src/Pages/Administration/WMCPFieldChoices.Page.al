namespace BCWebMCP;

using System.Reflection;

page 77107 "WMCP Field Choices"
{
    ApplicationArea = All;
    Caption = 'Choose Fields That Agents May Update';
    DeleteAllowed = false;
    InsertAllowed = false;
    PageType = List;
    SourceTable = "Field";
    SourceTableTemporary = true;
    UsageCategory = None;

    layout
    {
        area(Content)
        {
            repeater(Rows)
            {
                field(IsAllowed; IsAllowed)
                {
                    Caption = 'Allowed';
                    ToolTip = 'Specifies whether agents may set the field on new and existing records, with the user''s approval each time.';

                    trigger OnValidate()
                    var
                        Configurations: Codeunit "WMCP Configurations";
                    begin
                        Configurations.AllowField(ConfigurationCode, Rec.TableNo, Rec.FieldName, IsAllowed);
                    end;
                }
                field(ChoiceTable; Rec.TableName)
                {
                    Caption = 'Table';
                    Editable = false;
                    ToolTip = 'Specifies the table that has the field.';
                }
                field(ChoiceField; Rec.FieldName)
                {
                    Caption = 'Field';
                    Editable = false;
                    ToolTip = 'Specifies the name of the field. Of Microsoft''s fields, only those are offered that are checked for an agent as they are for a person.';
                }
                field(OnlyForNew; FieldRules.IsOnlyForNew(Rec.TableNo, Rec."No."))
                {
                    Caption = 'New Records Only';
                    Editable = false;
                    ToolTip = 'Specifies that agents can set the field when they create a customer or vendor, and can never change it afterwards.';
                }
            }
        }
    }

    trigger OnOpenPage()
    begin
        FieldRules.GetAllowable(Rec);
    end;

    trigger OnAfterGetRecord()
    var
        ConfigurationField: Record "WMCP Configuration Field";
    begin
        IsAllowed := ConfigurationField.Get(ConfigurationCode, Rec.TableNo, Rec."No.");
    end;

    var
        FieldRules: Codeunit "WMCP Field Rules";
        ConfigurationCode: Code[20];
        IsAllowed: Boolean;

    internal procedure ShowConfiguration(NewCode: Code[20])
    begin
        ConfigurationCode := NewCode;
    end;
}
