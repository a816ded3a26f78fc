namespace Microsoft.Pricing.PriceList;

using Microsoft.Inventory.Item;
using Microsoft.Pricing.Asset;
using Microsoft.Pricing.Source;

table 7001 "Price List Line"
{
    fields
    {
        field(1; "Price List Code"; Code[20]) { }
        field(2; "Line No."; Integer) { AutoIncrement = true; }
        field(3; "Source Type"; Enum "Price Source Type")
        {
            trigger OnValidate()
            begin
                "Price Type" := "Price Type"::Sale;
                if "Source Type" in ["Source Type"::Vendor, "Source Type"::"All Vendors"] then
                    "Price Type" := "Price Type"::Purchase;
                "Source No." := '';
            end;
        }
        field(4; "Source No."; Code[20]) { }
        field(7; "Asset Type"; Enum "Price Asset Type") { InitValue = Item; }
        field(8; "Asset No."; Code[20])
        {
            trigger OnValidate()
            var
                Item: Record Item;
            begin
                if ("Asset Type" = "Asset Type"::Item) and ("Asset No." <> '') then begin
                    Item.Get("Asset No.");
                    "Unit of Measure Code" := Item."Sales Unit of Measure";
                    if "Price Type" = "Price Type"::Purchase then
                        "Unit of Measure Code" := Item."Purch. Unit of Measure";
                    "Allow Invoice Disc." := Item."Allow Invoice Disc.";
                end;
            end;
        }
        field(9; "Variant Code"; Code[10]) { }
        field(10; "Currency Code"; Code[10]) { }
        field(12; "Starting Date"; Date) { }
        field(13; "Ending Date"; Date) { }
        field(14; "Minimum Quantity"; Decimal)
        {
            MinValue = 0;
            DecimalPlaces = 0 : 5;
        }
        field(15; "Unit of Measure Code"; Code[10]) { }
        field(16; "Amount Type"; Enum "Price Amount Type") { }
        field(17; "Unit Price"; Decimal) { MinValue = 0; }
        field(20; "Line Discount %"; Decimal)
        {
            MinValue = 0;
            MaxValue = 100;
            DecimalPlaces = 0 : 5;
        }
        field(21; "Allow Line Disc."; Boolean) { }
        field(22; "Allow Invoice Disc."; Boolean) { }
        field(23; "Price Includes VAT"; Boolean) { }
        field(28; "Price Type"; Enum "Price Type") { }
        field(30; Status; Enum "Price Status") { }
        field(31; "Direct Unit Cost"; Decimal) { MinValue = 0; }
    }

    keys
    {
        key(PK; "Price List Code", "Line No.") { Clustered = true; }
        key(Key1; "Asset Type", "Asset No.", "Source Type", "Source No.", "Starting Date", "Currency Code", "Variant Code", "Unit of Measure Code", "Minimum Quantity") { }
    }
}
