"""What is settled for every request, before and after its view."""
