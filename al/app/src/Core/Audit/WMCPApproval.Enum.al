namespace BCWebMCP;

/// <summary>What AL itself saw of the person's answer. A client's word for it is never recorded.</summary>
enum 77106 "WMCP Approval"
{
    Extensible = false;

    value(0; "Not Asked")
    {
        Caption = 'Not asked';
    }
    value(1; Asked)
    {
        Caption = 'Asked';
    }
    value(2; Approved)
    {
        Caption = 'Approved';
    }
    value(3; Declined)
    {
        Caption = 'Declined';
    }
    value(4; "Unsent Draft")
    {
        Caption = 'Not asked: an unsent draft';
    }
}
