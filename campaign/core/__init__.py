"""What every app is built on: the viewer, input, the journal, and the bases of pages and API."""
