"""`nightdesk schedule`: nights at set times, for as long as the machine is on."""
