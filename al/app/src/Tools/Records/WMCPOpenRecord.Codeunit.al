namespace BCWebMCP;

using Microsoft.Inventory.Item;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;

codeunit 77224 "WMCP Open Record" implements "WMCP Tool"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    procedure Describe(Definition: Codeunit "WMCP Definition"; Parameters: Codeunit "WMCP Schema")
    var
        Entity: Enum "WMCP Entity";
        DocumentKind: Enum "WMCP Document Kind";
    begin
        Definition.Declare('bc_open_record', 'Open a record for the person',
            'Opens a customer, vendor, item or document in Business Central, on top of the current page. It answers once the tools have followed to the new page. It needs the exact number, and either recordType or documentKind.');
        Definition.MarkAsRead();
        Definition.MarkAsOpeningPage();
        Definition.MarkRecordAsOptional();
        Definition.OfferOnEveryPage();
        Parameters.AddChoice('recordType', 'To open a card.', Entity.Names());
        Parameters.AddChoice('documentKind', 'To open a document.', DocumentKind.Names());
        Parameters.AddText('no', 'The exact number.', 20);
        Parameters.Require('no');
    end;

    procedure Execute(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Data: JsonObject)
    var
        Kind: Codeunit "WMCP Document Layout";
        RecordNames: Codeunit "WMCP Record Names";
        RecRef: RecordRef;
        PageId: Integer;
    begin
        if Arguments.Has('recordType') = Arguments.Has('documentKind') then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'Exactly one of recordType and documentKind is needed.',
                'Give recordType for a customer, vendor or item, and documentKind for a document.');
        case Arguments.GetText('recordType') of
            'customer':
                PageId := FindCard(RecRef, Database::Customer, Page::"Customer Card", Arguments.GetNo('no'), Call);
            'vendor':
                PageId := FindCard(RecRef, Database::Vendor, Page::"Vendor Card", Arguments.GetNo('no'), Call);
            'item':
                PageId := FindCard(RecRef, Database::Item, Page::"Item Card", Arguments.GetNo('no'), Call);
            else begin
                Kind.LoadByName(Arguments.GetText('documentKind'));
                Kind.RequireHeader(RecRef, Arguments.GetNo('no'), Call);
                PageId := Kind.PageId();
            end;
        end;
        Data.Add('opening', RecordNames.NameOf(RecRef));
        Data.Add('pageId', PageId);
        Call.OpenAfterwards(PageId, RecRef);
    end;

    local procedure FindCard(var RecRef: RecordRef; TableNo: Integer; CardPageId: Integer; RecordNo: Code[20]; Call: Codeunit "WMCP Call"): Integer
    var
        FieldIndex: Codeunit "WMCP Field Index";
    begin
        Call.RequireRead(TableNo);
        RecRef.Open(TableNo);
        RecRef.SecurityFiltering(SecurityFilter::Filtered);
        FieldIndex.Named(RecRef, 'No.').Value(RecordNo);
#pragma warning disable AA0181 // This finds one row by its key.
        if not RecRef.Find('=') then
            Call.Fail("WMCP Error Code"::RECORD_NOT_FOUND, 'There is no ' + LowerCase(RecRef.Name()) + ' numbered ' + RecordNo + ' that this user may see.',
                'Get the exact number with bc_find_records.');
#pragma warning restore AA0181
        Call.NoteRecord(RecRef);
        exit(CardPageId);
    end;
}
