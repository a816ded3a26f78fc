namespace Probe;

/// <summary>A page with no FactBox, to open on top of one that has.</summary>
page 50100 "Probe Cover"
{
    ApplicationArea = All;
    PageType = Card;
}
