"""What is sent, where it may go and when it is tried again. No Django here."""
