namespace BCWebMCP;

using Microsoft.Finance.GeneralLedger.Account;
using Microsoft.Finance.GeneralLedger.Journal;
using Microsoft.Inventory.Item;

/// <summary>What one posting or preview made: its entries, summed without their numbers, and its posted documents.</summary>
codeunit 77256 "WMCP Posted Entries"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Accounts: Codeunit "WMCP Tally";
        Vat: Codeunit "WMCP Tally";
        Parties: Codeunit "WMCP Tally";
        Items: Codeunit "WMCP Tally";
        LastKind: Codeunit "WMCP Document Layout";
        Display: Codeunit "WMCP Display";
        Json: Codeunit "WMCP Json";
        Documents: JsonArray;
        TypeCaptions: Dictionary of [Text, Text];
        LastNo: Code[20];
        CostIsAdjusted: Boolean;
        AdjustmentMsg: Label 'Business Central then adjusts item costs, as it does after every posting. That is not shown here.';
        CustomerMsg: Label '%1 of %2 on the account of customer %3', Comment = '%1 = document type, %2 = amount, %3 = customer number and name';
        VendorMsg: Label '%1 of %2 on the account of vendor %3', Comment = '%1 = document type, %2 = amount, %3 = vendor number and name';
        OutMsg: Label 'From stock: %1 %2 of %3', Comment = '%1 = quantity, %2 = unit, %3 = item number, variant, location and description';
        InMsg: Label 'Into stock: %1 %2 of %3', Comment = '%1 = quantity, %2 = unit, %3 = item number, variant, location and description';
        MoreMsg: Label '… and %1 more items', Comment = '%1 = a count';

    procedure AddGL(AccountNo: Code[20]; Amount: Decimal)
    var
        Labels: JsonObject;
    begin
        Json.AddIfFilled(Labels, 'accountNo', AccountNo);
        Accounts.Add(Labels, Amount, 0);
    end;

    procedure AddVat(BusinessGroup: Code[20]; ProductGroup: Code[20]; Base: Decimal; Amount: Decimal)
    var
        Labels: JsonObject;
    begin
        Json.AddIfFilled(Labels, 'vatBusinessGroup', BusinessGroup);
        Json.AddIfFilled(Labels, 'vatProductGroup', ProductGroup);
        Vat.Add(Labels, Base, Amount);
    end;

    procedure AddParty(Role: Text; PartyNo: Code[20]; DocumentType: Enum "Gen. Journal Document Type"; CurrencyCode: Code[10]; Amount: Decimal; AmountLCY: Decimal)
    var
        Labels: JsonObject;
        Group: Text;
    begin
        Json.AddIfFilled(Labels, Role, PartyNo);
        Labels.Add('documentType', DocumentType.Names().Get(DocumentType.Ordinals().IndexOf(DocumentType.AsInteger())));
        Labels.Add('currency', Json.CurrencyName(CurrencyCode));
        Parties.Add(Labels, Amount, AmountLCY);
        Labels.WriteTo(Group);
        TypeCaptions.Set(Group, Format(DocumentType));
    end;

    procedure AddItem(ItemNo: Code[20]; VariantCode: Code[10]; LocationCode: Code[10]; BaseQuantity: Decimal; Cost: Decimal)
    var
        Labels: JsonObject;
    begin
        Json.AddIfFilled(Labels, 'itemNo', ItemNo);
        Json.AddIfFilled(Labels, 'variantCode', VariantCode);
        Labels.Add('locationCode', Json.SpelledText(LocationCode));
        Items.Add(Labels, BaseQuantity, Cost);
    end;

    procedure AddDocument(PostedKind: Enum "WMCP Document Kind"; DocumentNo: Code[20])
    var
        Row: JsonObject;
    begin
        if DocumentNo = '' then
            exit;
        LastKind.Load(PostedKind);
        LastNo := DocumentNo;
        Row.Add('documentKind', LastKind.KindName());
        Json.AddIfFilled(Row, 'no', DocumentNo);
        Documents.Add(Row);
    end;

    procedure NoteCostAdjustment()
    begin
        CostIsAdjusted := true;
    end;

    /// <summary>Those that the user may read have their tokens, for a further write.</summary>
    procedure PostedDocuments(Call: Codeunit "WMCP Call") Rows: JsonArray
    var
        Kind: Codeunit "WMCP Document Layout";
        Posted: Codeunit "WMCP Arguments";
        Header: RecordRef;
        Row: JsonObject;
        Entry: JsonToken;
    begin
        foreach Entry in Documents do begin
            Row := Entry.Clone().AsObject();
            Posted.Load(Row);
            Kind.LoadByName(Posted.GetText('documentKind'));
            if FindPosted(Call, Kind, Posted.GetNo('no'), Header) then
                Call.AddToken(Row, Header);
            Rows.Add(Row);
        end;
    end;

    /// <summary>From their numbers alone, since the user may be able to post documents that they cannot read.</summary>
    procedure NoteDocuments(Call: Codeunit "WMCP Call")
    var
        Kind: Codeunit "WMCP Document Layout";
        FieldIndex: Codeunit "WMCP Field Index";
        Posted: Codeunit "WMCP Arguments";
        Header: RecordRef;
        Row: JsonToken;
    begin
        foreach Row in Documents do begin
            Posted.Load(Row.AsObject());
            Kind.LoadByName(Posted.GetText('documentKind'));
            Header.Open(Kind.HeaderTableNo(), true);
            FieldIndex.Named(Header, 'No.').Value(Posted.GetNo('no'));
            Call.NoteMade(Kind.PageId(), Header);
            Header.Close();
        end;
    end;

    /// <summary>For a Document that the posting has deleted.</summary>
    procedure OpenLastDocument(Call: Codeunit "WMCP Call"; Document: Codeunit "WMCP Working Document")
    var
        Header: RecordRef;
    begin
        if not FindPosted(Call, LastKind, LastNo, Header) then
            exit;
        Call.OpenAfterwards(LastKind.PageId(), Header);
        Document.GiveWayTo(Header);
    end;

    /// <summary>
    /// Shows the party's entries and holds them against the ceiling, shows the movements of items that are not Listed, such as
    /// components, and pins every sum.
    /// </summary>
    procedure Disclose(Call: Codeunit "WMCP Call"; Document: Codeunit "WMCP Working Document"; Listed: List of [Text])
    var
        Group: Text;
        Moved: Integer;
    begin
        foreach Group in Parties.Groups() do begin
            Call.CheckAmount(Parties.Second(Group));
            Call.Disclose(PartySentence(Group, Document));
        end;
        foreach Group in Items.Groups() do
            if (Items.First(Group) <> 0) and (not Listed.Contains(Items.LabelOf(Group, 'itemNo'))) then begin
                Moved += 1;
                if Moved <= 10 then
                    Call.Disclose(ItemSentence(Group));
            end;
        if Moved > 10 then
            Call.Disclose(StrSubstNo(MoreMsg, Moved - 10));
        if CostIsAdjusted and (Items.Groups().Count() > 0) then
            Call.Disclose(AdjustmentMsg);
        Accounts.Pin(Call);
        Vat.Pin(Call);
        Parties.Pin(Call);
        Items.Pin(Call);
    end;

    procedure AddTo(Call: Codeunit "WMCP Call"; var Data: JsonObject)
    var
        GLRows: JsonArray;
        VatRows: JsonArray;
        PartyRows: JsonArray;
        ItemRows: JsonArray;
        Group: Text;
    begin
        foreach Group in Accounts.Groups() do
            GLRows.Add(GLRow(Call, Group));
        foreach Group in Vat.Groups() do
            VatRows.Add(VatRow(Group));
        foreach Group in Parties.Groups() do
            PartyRows.Add(PartyRow(Group));
        foreach Group in Items.Groups() do
            if ItemRows.Count() < 100 then
                ItemRows.Add(ItemRow(Group));
        Data.Add('glEntries', GLRows);
        Data.Add('vatEntries', VatRows);
        Data.Add('partyEntries', PartyRows);
        Data.Add('itemEntries', ItemRows);
        if Items.Groups().Count() > ItemRows.Count() then
            Data.Add('itemEntriesLeftOut', Items.Groups().Count() - ItemRows.Count());
        Data.Add('rule', Rule());
    end;

    local procedure FindPosted(Call: Codeunit "WMCP Call"; Kind: Codeunit "WMCP Document Layout"; DocumentNo: Code[20]; var Header: RecordRef): Boolean
    begin
        if DocumentNo = '' then
            exit(false);
        if not Call.MayRead(Kind.HeaderTableNo()) then
            exit(false);
        exit(Kind.FindHeader(Header, DocumentNo));
    end;

    local procedure Rule() Result: Text
    begin
        Result := 'Entries are summed by account, VAT group, party and item. In the G/L and VAT, debit is positive. A party''s amount is the change in the balance on their card.';
        if CostIsAdjusted then
            Result += ' The automatic cost adjustment that follows is left out, and can change item costs and their G/L entries.';
    end;

    local procedure GLRow(Call: Codeunit "WMCP Call"; Group: Text) Row: JsonObject
    var
        GLAccount: Record "G/L Account";
    begin
        Row := Accounts.NewRow(Group);
        GLAccount.SecurityFiltering(SecurityFilter::Filtered);
        if Call.MayRead(Database::"G/L Account") then
            if GLAccount.Get(Accounts.LabelOf(Group, 'accountNo')) then
                Row.Add('accountName', GLAccount.Name);
        Json.AddAmount(Row, 'amount', Accounts.First(Group), '');
    end;

    local procedure VatRow(Group: Text) Row: JsonObject
    begin
        Row := Vat.NewRow(Group);
        Json.AddAmount(Row, 'base', Vat.First(Group), '');
        Json.AddAmount(Row, 'amount', Vat.Second(Group), '');
    end;

    local procedure PartyRow(Group: Text) Row: JsonObject
    begin
        Row := Parties.NewRow(Group);
        Row.Remove('currency');
        Json.AddAmount(Row, 'amount', Parties.First(Group), CurrencyOf(Group));
        if CurrencyOf(Group) <> Json.CurrencyName('') then
            Json.AddAmount(Row, 'amountLocal', Parties.Second(Group), '');
    end;

    local procedure ItemRow(Group: Text) Row: JsonObject
    var
        Item: Record Item;
    begin
        ReadItem(Group, Item);
        Row := Items.NewRow(Group);
        Json.AddQuantity(Row, 'quantity', Items.First(Group), Item."Base Unit of Measure");
        Json.AddAmount(Row, 'cost', Items.Second(Group), '');
    end;

    local procedure PartySentence(Group: Text; Document: Codeunit "WMCP Working Document"): Text
    var
        Amount: Text;
    begin
        Amount := Display.Money(Parties.First(Group), CurrencyOf(Group));
        if Parties.LabelOf(Group, 'customerNo') <> '' then
            exit(StrSubstNo(CustomerMsg, TypeCaptions.Get(Group), Amount, Named(Parties.LabelOf(Group, 'customerNo'), Document)));
        exit(StrSubstNo(VendorMsg, TypeCaptions.Get(Group), Amount, Named(Parties.LabelOf(Group, 'vendorNo'), Document)));
    end;

    // The document has the name even where a security filter hides the card.
    local procedure Named(PartyNo: Code[20]; Document: Codeunit "WMCP Working Document"): Text
    var
        Kind: Codeunit "WMCP Document Layout";
    begin
        Kind := Document.GetKind();
        if PartyNo <> Document.TextOf(Kind.BySide('Bill-to Customer No.', 'Pay-to Vendor No.')) then
            exit(PartyNo);
        exit(PartyNo + ' · ' + Document.TextOf(Kind.BySide('Bill-to Name', 'Pay-to Name')));
    end;

    local procedure ItemSentence(Group: Text): Text
    var
        Item: Record Item;
        Labels: Codeunit "WMCP Arguments";
        Subject: Text;
    begin
        ReadItem(Group, Item);
        Subject := DelChr(Items.LabelOf(Group, 'itemNo') + ' ' + Items.LabelOf(Group, 'variantCode'), '>', ' ');
        Labels.Load(Items.NewRow(Group));
        if Labels.GetCode('locationCode') <> '' then
            Subject += ' (' + Labels.GetCode('locationCode') + ')';
        Subject += '; ' + Item.Description;
        if Items.First(Group) < 0 then
            exit(StrSubstNo(OutMsg, Display.Number(-Items.First(Group)), Item."Base Unit of Measure", Subject));
        exit(StrSubstNo(InMsg, Display.Number(Items.First(Group)), Item."Base Unit of Measure", Subject));
    end;

    local procedure CurrencyOf(Group: Text): Code[10]
    begin
        exit(CopyStr(Parties.LabelOf(Group, 'currency'), 1, 10));
    end;

    local procedure ReadItem(Group: Text; var Item: Record Item)
    begin
        Item.SecurityFiltering(SecurityFilter::Filtered);
        if not Item.Get(Items.LabelOf(Group, 'itemNo')) then
            Item.Init();
    end;
}
