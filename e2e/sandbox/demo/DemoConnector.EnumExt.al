namespace Demo;

using System.Email;

enumextension 50041 "Demo Connector" extends "Email Connector"
{
    value(50041; Demo)
    {
        Caption = 'Demo';
        Implementation = "Email Connector" = "Demo Mailbox";
    }
}
