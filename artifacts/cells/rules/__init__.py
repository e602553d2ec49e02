"""The rules of cells, as pure functions from state to state. No Django here."""
