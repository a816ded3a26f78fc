namespace BCWebMCP;

using Microsoft.Inventory.Item;
using Microsoft.Purchases.Document;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;

/// <summary>
/// Microsoft's fields that agents may be given. Before adding one, read its validation for what depends on CurrFieldNo or
/// xRec, and for questions, messages and notifications: "WMCP Field Guards" must make up for each.
/// </summary>
codeunit 77264 "WMCP Vetted Fields"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    procedure NamesOf(TableId: Integer): List of [Text]
    var
        Names: Text;
    begin
        case TableId of
            Database::Customer:
                Names := OfParty() + 'Salesperson Code|Credit Limit (LCY)|Reminder Terms Code|Shipping Agent Code|Customer Price Group|Customer Disc. Group';
            Database::Vendor:
                Names := OfParty() + 'Purchaser Code|Lead Time Calculation';
            Database::Item:
                Names := 'Description|Description 2|Search Description|Shelf No.|Unit Price|Vendor No.|Vendor Item No.|Lead Time Calculation|' +
                    'Reorder Point|Reorder Quantity|Maximum Inventory|Safety Stock Quantity|Blocked|Block Reason|Sales Blocked|Purchasing Blocked';
            Database::"Sales Header":
                Names := OfDocument() + 'External Document No.|Salesperson Code|Shipment Date|Requested Delivery Date|Promised Delivery Date|' +
                    'Quote Valid Until Date|Shipping Agent Code|Shipping Agent Service Code|Package Tracking No.|Ship-to Code';
            Database::"Purchase Header":
                Names := OfDocument() + 'Vendor Order No.|Vendor Shipment No.|Vendor Invoice No.|Vendor Cr. Memo No.|Purchaser Code|' +
                    'Expected Receipt Date|Requested Receipt Date|Promised Receipt Date';
        end;
        exit(Names.Split('|'));
    end;

    local procedure OfParty(): Text
    begin
        exit('Name|Name 2|Search Name|Address|Address 2|City|County|Post Code|Contact|Phone No.|Mobile Phone No.|E-Mail|Home Page|' +
            'Language Code|Our Account No.|Currency Code|Payment Terms Code|Prepayment %|Shipment Method Code|Location Code|Blocked|');
    end;

    local procedure OfDocument(): Text
    begin
        exit('Your Reference|Posting Description|On Hold|Order Date|Posting Date|Document Date|Due Date|Payment Terms Code|Payment Discount %|' +
            'Pmt. Discount Date|Shipment Method Code|Location Code|Shortcut Dimension 1 Code|Shortcut Dimension 2 Code|Ship-to Name|Ship-to Name 2|' +
            'Ship-to Address|Ship-to Address 2|Ship-to City|Ship-to County|Ship-to Post Code|Ship-to Country/Region Code|Ship-to Contact|Ship-to Phone No.|');
    end;
}
