namespace BCWebMCP;

using Microsoft.Inventory.Item;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;

/// <summary>Whose documents a list holds: a customer's, a vendor's or an item's. Until Take is called, they are the company's.</summary>
codeunit 77217 "WMCP Document Owner"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        FieldIndex: Codeunit "WMCP Field Index";
        OwnerTableNo: Integer;
        OwnerNo: Code[20];
        OnlyRole: Text;

    /// <summary>Offers a tool on the pages whose record Take accepts.</summary>
    procedure OfferOnOwners(Definition: Codeunit "WMCP Definition")
    var
        Kind: Codeunit "WMCP Document Layout";
    begin
        Definition.OfferOn(Database::Customer);
        Definition.OfferOn(Database::Vendor);
        Definition.OfferOn(Database::Item);
        Kind.OfferOnEveryKind(Definition);
    end;

    /// <summary>A document stands for its sell-to customer or its buy-from vendor, which may be blank.</summary>
    procedure Take(var RecRef: RecordRef)
    var
        Kind: Codeunit "WMCP Document Layout";
    begin
        if not Kind.LoadFor(RecRef) then begin
            OwnerTableNo := RecRef.Number();
            OwnerNo := FieldIndex.Named(RecRef, 'No.').Value();
            exit;
        end;
        OwnerTableNo := Database::Vendor;
        if Kind.IsSales() then
            OwnerTableNo := Database::Customer;
        OwnerNo := PartyField(RecRef, AllRoles().Get(1)).Value();
    end;

    /// <summary>Keeps only the documents on which the party has this role, which is one of AllRoles.</summary>
    procedure KeepRole(Role: Text)
    begin
        OnlyRole := Role;
    end;

    procedure Number(): Code[20]
    begin
        exit(OwnerNo);
    end;

    procedure IsItem(): Boolean
    begin
        exit(OwnerTableNo = Database::Item);
    end;

    procedure IsParty(): Boolean
    begin
        exit(OwnerTableNo in [Database::Customer, Database::Vendor]);
    end;

    /// <summary>False for a customer and a kind of purchase, or a vendor and a kind of sale.</summary>
    procedure CanHave(Kind: Codeunit "WMCP Document Layout"): Boolean
    begin
        exit((not IsParty()) or (Kind.IsSales() = (OwnerTableNo = Database::Customer)));
    end;

    /// <summary>The two roles of a party, or none.</summary>
    procedure AllRoles() Names: List of [Text]
    begin
        case OwnerTableNo of
            Database::Customer:
                Names.AddRange('sellTo', 'billTo');
            Database::Vendor:
                Names.AddRange('buyFrom', 'payTo');
        end;
    end;

    /// <summary>The roles that count. An item or the company has one, which is blank.</summary>
    procedure Roles() Names: List of [Text]
    begin
        if IsParty() and (OnlyRole = '') then
            exit(AllRoles());
        Names.Add(OnlyRole);
    end;

    procedure RolesOn(var Header: RecordRef) Names: List of [Text]
    var
        PartyNo: Code[20];
        Role: Text;
    begin
        foreach Role in AllRoles() do begin
            PartyNo := PartyField(Header, Role).Value();
            if PartyNo = OwnerNo then
                Names.Add(Role);
        end;
    end;

    /// <summary>A party owns a document in either role, whatever KeepRole was given.</summary>
    procedure Owns(Kind: Codeunit "WMCP Document Layout"; var Header: RecordRef): Boolean
    var
        Line: RecordRef;
    begin
        if OwnerTableNo = 0 then
            exit(true);
        if (OwnerNo = '') or (not CanHave(Kind)) then
            exit(false);
        if IsItem() then begin
            Kind.OpenLinesOf(Line, Header);
            FilterLines(Line);
            exit(not Line.IsEmpty());
        end;
        exit(RolesOn(Header).Count() > 0);
    end;

    /// <summary>Rows are headers or lines, and Role is one of Roles.</summary>
    procedure FilterRole(var Rows: RecordRef; Role: Text)
    begin
        if IsParty() then
            PartyField(Rows, Role).SetRange(OwnerNo);
    end;

    /// <summary>Keeps the lines of the item, if the owner is one.</summary>
    procedure FilterLines(var Line: RecordRef)
    var
        LineType: Enum "Sales Line Type";
    begin
        if not IsItem() then
            exit;
        // Purchase lines number their types in the same way.
        LineType := LineType::Item;
        FieldIndex.Named(Line, 'Type').SetRange(LineType.AsInteger());
        FieldIndex.Named(Line, 'No.').SetRange(OwnerNo);
    end;

    local procedure PartyField(var Rows: RecordRef; Role: Text): FieldRef
    begin
        case Role of
            'sellTo':
                exit(FieldIndex.Named(Rows, 'Sell-to Customer No.'));
            'billTo':
                exit(FieldIndex.Named(Rows, 'Bill-to Customer No.'));
            'buyFrom':
                exit(FieldIndex.Named(Rows, 'Buy-from Vendor No.'));
        end;
        exit(FieldIndex.Named(Rows, 'Pay-to Vendor No.'));
    end;
}
