namespace Microsoft.Sales.Document;

/// Only the type of an event's parameter.
codeunit 99000832 "Sales Line-Reserve"
{
}
