namespace System.Environment;

/// It stays empty, since the sandbox creates no tasks.
table 2000000175 "Scheduled Task"
{
    DataPerCompany = false;

    fields
    {
        field(1; ID; Guid) { }
    }
}
