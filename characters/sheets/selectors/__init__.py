"""Past imports, and what goes out as a spreadsheet or on paper."""
