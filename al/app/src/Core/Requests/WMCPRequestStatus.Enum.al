namespace BCWebMCP;

/// <summary>A value's name is what bc_get_request answers. Only done means that anything was written.</summary>
enum 77105 "WMCP Request Status"
{
    Access = Internal;
    Extensible = false;

    value(0; pending) { }
    value(1; approved) { }
    value(2; done) { }
    value(3; declined) { }
    value(4; cancelled) { }
    value(5; expired) { }
    value(6; failed) { }
}
