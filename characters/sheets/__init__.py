"""Spreadsheets in, and spreadsheets and paper out."""
