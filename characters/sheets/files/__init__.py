"""Spreadsheet files: CSV, TSV, XLSX and ODS in; CSV and XLSX out."""
