namespace BCWebMCP;

/// <summary>What a tool may change. A value's name is what the protocol sends, and the strictest is the default.</summary>
enum 77102 "WMCP Effect"
{
    Access = Internal;
    Extensible = false;

    value(0; write)
    {
        Caption = 'Changes data after approval';
    }
    value(1; read)
    {
        Caption = 'Reads';
    }
    value(2; stamp)
    {
        Caption = 'Notes the last access';
    }
}
