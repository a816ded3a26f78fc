namespace BCWebMCP;

/// <summary>The codes that AL puts in a failed envelope. A value's name is the code.</summary>
enum 77100 "WMCP Error Code"
{
    Extensible = false;

    value(0; BUSINESS_RULE) { }
    value(1; INVALID_ARGUMENTS) { }
    value(2; NO_CURRENT_RECORD) { }
    value(3; RECORD_NOT_FOUND) { }
    value(4; RECORD_CHANGED) { }
    value(5; UNKNOWN_TOOL) { }
    value(6; PERMISSION_DENIED) { }
    value(7; BLOCKED_BY_POLICY) { }
    value(8; DECLINED) { }
    value(9; PENDING) { }
    value(10; CANCELLED) { }
    value(11; TIMEOUT) { }
    value(12; TOO_LARGE) { }
    value(13; INTERNAL_ERROR) { }
}
