window.WebMcpStart();
