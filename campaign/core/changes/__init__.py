"""One change log for each campaign. The write boundary writes it; no service has to remember to."""
