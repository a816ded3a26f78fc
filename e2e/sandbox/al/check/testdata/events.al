codeunit 60000 Subscribers
{
    [EventSubscriber(ObjectType::Codeunit, Codeunit::Desk, 'OnLent', '', false, true)]
    local procedure Reordered(var Fee: Decimal; sender: Codeunit Desk; Book: Record Book) begin end;

    [EventSubscriber(ObjectType::Table, Database::Book, OnAfterValidateEvent, Title, false, false)]
    local procedure Validated(var xRec: Record Book; CurrFieldNo: Integer) begin end;

    [EventSubscriber(ObjectType::Page, Page::"Book Card", OnAfterActionEvent, Lend, false, false)] // want SBX001
    local procedure Acted(var Rec: Record Book) begin end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::Desk, OnLend, '', false, false)] // want AL0280 "OnLent"
    local procedure Misspelt() begin end;

    [EventSubscriber(ObjectType::Table, Codeunit::Desk, OnAfterInsertEvent, '', false, false)] // want AL0280
    local procedure WrongKind() begin end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::Desk, OnAudit, '', false, false)] // want AL0161
    local procedure OutOfReach() begin end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::Desk, OnLent, '', false, false)]
    local procedure Renamed(Charge: Decimal) begin end; // want AL0282

    [EventSubscriber(ObjectType::Codeunit, Codeunit::Desk, OnLent, '', false, false)]
    local procedure Retyped(Fee: Integer) begin end; // want AL0284

    [EventSubscriber(ObjectType::Codeunit, Codeunit::Desk, OnLent, '', false, false)]
    local procedure Widened(var Book: Record Book) begin end; // want AL0288

    [EventSubscriber(ObjectType::Table, Database::Book, OnAfterInsertEvent, '', false, false)]
    local procedure NoOldRecord(var xRec: Record Book) begin end; // want AL0282

    [EventSubscriber(ObjectType::Table, Database::Book, OnBeforeValidateEvent, 'Name', false, false)] // want AL0132
    local procedure NoField() begin end;

    [EventSubscriber(ObjectType::Table, Database::Book, OnAfterInsertEvent, 'Title', false, false)] // want AL0295
    local procedure NeedlessElement() begin end;
}

page 60000 NotACodeunit
{
    [EventSubscriber(ObjectType::Codeunit, Codeunit::Desk, OnLent, '', false, false)]
    local procedure Lent() begin end; // want AL0313
}
