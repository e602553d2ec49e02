"""The materiel tables, and the rules of what they turn up. No Django here."""
