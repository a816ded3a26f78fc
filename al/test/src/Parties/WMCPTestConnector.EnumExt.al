namespace BCWebMCP.Test;

using System.Email;

enumextension 77570 "WMCP Test Connector" extends "Email Connector"
{
    value(77570; "WMCP Test")
    {
        Caption = 'WebMCP tests';
        Implementation = "Email Connector" = "WMCP Test Mailbox";
    }
}
