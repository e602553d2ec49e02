"""The writes that are not events: finding and editing artifacts, and the GM's own catalog."""
