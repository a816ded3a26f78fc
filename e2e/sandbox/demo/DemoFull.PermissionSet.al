namespace Demo;

using Microsoft.Assembly.Document;
using Microsoft.Assembly.Setup;
using Microsoft.Bank.BankAccount;
using Microsoft.Bank.Ledger;
using Microsoft.CRM.BusinessRelation;
using Microsoft.CRM.Contact;
using Microsoft.CRM.Duplicates;
using Microsoft.CRM.Opportunity;
using Microsoft.CRM.Setup;
using Microsoft.CRM.Team;
using Microsoft.Finance.Currency;
using Microsoft.Finance.Deferral;
using Microsoft.Finance.Dimension;
using Microsoft.Finance.GeneralLedger.Account;
using Microsoft.Finance.GeneralLedger.Journal;
using Microsoft.Finance.GeneralLedger.Ledger;
using Microsoft.Finance.GeneralLedger.Setup;
using Microsoft.Finance.SalesTax;
using Microsoft.Finance.VAT.Ledger;
using Microsoft.Finance.VAT.Registration;
using Microsoft.Finance.VAT.Reporting;
using Microsoft.Finance.VAT.Setup;
using Microsoft.Foundation.Address;
using Microsoft.Foundation.AuditCodes;
using Microsoft.Foundation.Comment;
using Microsoft.Foundation.Company;
using Microsoft.Foundation.ExtendedText;
using Microsoft.Foundation.NoSeries;
using Microsoft.Foundation.PaymentTerms;
using Microsoft.Foundation.Period;
using Microsoft.Foundation.Reporting;
using Microsoft.Foundation.Shipping;
using Microsoft.Foundation.UOM;
using Microsoft.Intercompany.Outbox;
using Microsoft.Inventory.BOM;
using Microsoft.Inventory.Item;
using Microsoft.Inventory.Item.Catalog;
using Microsoft.Inventory.Item.Substitution;
using Microsoft.Inventory.Journal;
using Microsoft.Inventory.Ledger;
using Microsoft.Inventory.Location;
using Microsoft.Inventory.Planning;
using Microsoft.Inventory.Setup;
using Microsoft.Inventory.Tracking;
using Microsoft.Inventory.Transfer;
using Microsoft.Manufacturing.Document;
using Microsoft.Manufacturing.Setup;
using Microsoft.Pricing.PriceList;
using Microsoft.Projects.Project.Job;
using Microsoft.Projects.Project.Ledger;
using Microsoft.Projects.Project.Planning;
using Microsoft.Purchases.Document;
using Microsoft.Purchases.History;
using Microsoft.Purchases.Payables;
using Microsoft.Purchases.Pricing;
using Microsoft.Purchases.Setup;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;
using Microsoft.Sales.History;
using Microsoft.Sales.Pricing;
using Microsoft.Sales.Receivables;
using Microsoft.Sales.Setup;
using Microsoft.Service.Document;
using Microsoft.Service.Item;
using Microsoft.Utilities;
using Microsoft.Warehouse.ADCS;
using Microsoft.Warehouse.Activity;
using Microsoft.Warehouse.Setup;
using Microsoft.Warehouse.Structure;
using System.Automation;
using System.Email;
using System.Environment.Configuration;
using System.Security.User;
using System.Utilities;

/// Every business table of the stand-in.
permissionset 50000 "Demo Full"
{
    Assignable = true;
    Permissions = codeunit * = X, page * = X, report * = X, table * = X,
        tabledata "Accounting Period" = RIMD,
        tabledata "Alt. Cust. VAT Reg." = RIMD,
        tabledata "Approval Entry" = RIMD,
        tabledata "Assemble-to-Order Link" = RIMD,
        tabledata "Assembly Header" = RIMD,
        tabledata "Assembly Setup" = RIMD,
        tabledata "Bank Account" = RIMD,
        tabledata "Bank Account Ledger Entry" = RIMD,
        tabledata "Bank Account Posting Group" = RIMD,
        tabledata Bin = RIMD,
        tabledata "BOM Component" = RIMD,
        tabledata "Cancelled Document" = RIMD,
        tabledata "Comment Line" = RIMD,
        tabledata "Company Information" = RIMD,
        tabledata Contact = RIMD,
        tabledata "Contact Business Relation" = RIMD,
        tabledata "Contact Duplicate" = RIMD,
        tabledata "Country/Region" = RIMD,
        tabledata Currency = RIMD,
        tabledata "Currency Exchange Rate" = RIMD,
        tabledata "Cust. Invoice Disc." = RIMD,
        tabledata "Cust. Ledger Entry" = RIMD,
        tabledata "Custom Report Selection" = RIMD,
        tabledata Customer = RIMD,
        tabledata "Customer Discount Group" = RIMD,
        tabledata "Customer Posting Group" = RIMD,
        tabledata "Customer Price Group" = RIMD,
        tabledata "Customer Templ." = RIMD,
        tabledata "Default Dimension" = RIMD,
        tabledata "Deferral Header" = RIMD,
        tabledata "Detailed Cust. Ledg. Entry" = RIMD,
        tabledata "Detailed Vendor Ledg. Entry" = RIMD,
        tabledata Dimension = RIMD,
        tabledata "Dimension Set Entry" = RIMD,
        tabledata "Dimension Value" = RIMD,
        tabledata "Dispute Status" = RIMD,
        tabledata "Email Outbox" = RIMD,
        tabledata "Error Message" = RIMD,
        tabledata "Extended Text Header" = RIMD,
        tabledata "Extended Text Line" = RIMD,
        tabledata "G/L Account" = RIMD,
        tabledata "G/L Entry" = RIMD,
        tabledata "Gen. Business Posting Group" = RIMD,
        tabledata "Gen. Journal Line" = RIMD,
        tabledata "Gen. Product Posting Group" = RIMD,
        tabledata "General Ledger Setup" = RIMD,
        tabledata "General Posting Setup" = RIMD,
        tabledata "Handled IC Outbox Trans." = RIMD,
        tabledata "Inventory Posting Group" = RIMD,
        tabledata "Inventory Posting Setup" = RIMD,
        tabledata "Inventory Setup" = RIMD,
        tabledata Item = RIMD,
        tabledata "Item Category" = RIMD,
        tabledata "Item Charge Assignment (Purch)" = RIMD,
        tabledata "Item Charge Assignment (Sales)" = RIMD,
        tabledata "Item Discount Group" = RIMD,
        tabledata "Item Identifier" = RIMD,
        tabledata "Item Journal Line" = RIMD,
        tabledata "Item Ledger Entry" = RIMD,
        tabledata "Item Reference" = RIMD,
        tabledata "Item Substitution" = RIMD,
        tabledata "Item Unit of Measure" = RIMD,
        tabledata "Item Variant" = RIMD,
        tabledata "Item Vendor" = RIMD,
        tabledata Job = RIMD,
        tabledata "Job Ledger Entry" = RIMD,
        tabledata "Job Planning Line" = RIMD,
        tabledata "Job Task" = RIMD,
        tabledata Location = RIMD,
        tabledata "Manufacturing Setup" = RIMD,
        tabledata "Marketing Setup" = RIMD,
        tabledata "My Notifications" = RIMD,
        tabledata "No. Series" = RIMD,
        tabledata "No. Series Line" = RIMD,
        tabledata Opportunity = RIMD,
        tabledata "Payment Method" = RIMD,
        tabledata "Payment Terms" = RIMD,
        tabledata "Planning Assignment" = RIMD,
        tabledata "Price List Line" = RIMD,
        tabledata "Prod. Order Line" = RIMD,
        tabledata "Purch. Cr. Memo Hdr." = RIMD,
        tabledata "Purch. Cr. Memo Line" = RIMD,
        tabledata "Purch. Inv. Header" = RIMD,
        tabledata "Purch. Inv. Line" = RIMD,
        tabledata "Purch. Rcpt. Header" = RIMD,
        tabledata "Purch. Rcpt. Line" = RIMD,
        tabledata "Purchase Header" = RIMD,
        tabledata "Purchase Line" = RIMD,
        tabledata "Purchase Price" = RIMD,
        tabledata "Purchases & Payables Setup" = RIMD,
        tabledata "Report Selections" = RIMD,
        tabledata "Reservation Entry" = RIMD,
        tabledata "Responsibility Center" = RIMD,
        tabledata "Restricted Record" = RIMD,
        tabledata "Return Receipt Header" = RIMD,
        tabledata "Return Receipt Line" = RIMD,
        tabledata "Return Shipment Header" = RIMD,
        tabledata "Return Shipment Line" = RIMD,
        tabledata "Sales & Receivables Setup" = RIMD,
        tabledata "Sales Cr.Memo Header" = RIMD,
        tabledata "Sales Cr.Memo Line" = RIMD,
        tabledata "Sales Header" = RIMD,
        tabledata "Sales Invoice Header" = RIMD,
        tabledata "Sales Invoice Line" = RIMD,
        tabledata "Sales Line" = RIMD,
        tabledata "Sales Shipment Header" = RIMD,
        tabledata "Sales Shipment Line" = RIMD,
        tabledata "Salesperson/Purchaser" = RIMD,
        tabledata "Sent Email" = RIMD,
        tabledata "Service Item" = RIMD,
        tabledata "Service Item Group" = RIMD,
        tabledata "Service Line" = RIMD,
        tabledata "Ship-to Address" = RIMD,
        tabledata "Shipment Method" = RIMD,
        tabledata "Source Code Setup" = RIMD,
        tabledata "Standard Customer Sales Code" = RIMD,
        tabledata "Standard Sales Code" = RIMD,
        tabledata "Standard Sales Line" = RIMD,
        tabledata "Stockkeeping Unit" = RIMD,
        tabledata "Tax Area" = RIMD,
        tabledata "Transfer Line" = RIMD,
        tabledata "Unit of Measure" = RIMD,
        tabledata "User Setup" = RIMD,
        tabledata "VAT Business Posting Group" = RIMD,
        tabledata "VAT Entry" = RIMD,
        tabledata "VAT Posting Setup" = RIMD,
        tabledata "VAT Product Posting Group" = RIMD,
        tabledata "Value Entry" = RIMD,
        tabledata "VAT Report Header" = RIMD,
        tabledata "VAT Return Period" = RIMD,
        tabledata Vendor = RIMD,
        tabledata "Vendor Invoice Disc." = RIMD,
        tabledata "Vendor Ledger Entry" = RIMD,
        tabledata "Vendor Posting Group" = RIMD,
        tabledata "Vendor Templ." = RIMD,
        tabledata "Warehouse Activity Line" = RIMD,
        tabledata "Warehouse Setup" = RIMD,
        tabledata "Workflow Webhook Entry" = RIMD,
        tabledata Workflow = RIMD;
}
