"""Whom a row, or a column across the top, is about."""

from collections.abc import Iterable

from campaign.rules.phrases import listed
from characters.sheets.rules.cells import Name, SheetRow, name_key, words
from characters.sheets.rules.findings import row_list
from characters.sheets.rules.groups import LONGEST_LIST, Groups, names_in
from characters.sheets.rules.headings import Role
from characters.sheets.rules.known import KnownNames
from characters.sheets.rules.values import CellReader


class Recipients:
    def __init__(
        self, rows: Iterable[SheetRow], reader: CellReader, known: KnownNames, *, log: bool
    ) -> None:
        self._reader, self._known = reader, known
        self._column = who = reader.column(Role.CHARACTER)
        cells = [str(row.cell(who.index)) for row in rows if reader.filled(row, who)] if who else []
        singles = {name_key(text): text for text in dict.fromkeys(cells) if Groups.single(text)}
        # `Mara Tobin` was two lines in one cell, if both are known.
        self._singles = {k: t for k, t in singles.items() if not names_in(words(t), known.called)}
        called = {words(text): text for text in self._singles.values()} | known.called
        self._groups = Groups(called, reader.findings, asking=log)
        self._parties: dict[tuple[str, ...], list[int]] = {}

    def written_in(self, row: SheetRow) -> Name | None:
        if self._column and not self._reader.filled(row, self._column):
            said = "The character's name is missing."
            self._reader.findings.problem(said, row.number, self._column.letter)
        return self._reader.name(row, self._column, LONGEST_LIST)

    def is_party(self, written: Name) -> bool:
        return self._groups.of(written).party

    def of(self, written: Name, day: int | None = None) -> list[Name]:
        """The party is those in play on the day, or those of the sheet if the campaign has none."""
        group, directory = self._groups.of(written), self._known.characters
        if not group.party:
            return group.at(written)
        party = {key: directory.label(key) for key in self._known.party_on(day)}
        party = party if directory.names else dict(self._singles)
        for name in group.names:
            meant = [
                key
                for key, text in party.items()
                if f"{words(text)} ".startswith(f"{words(name)} ")
            ]
            if len(meant) != 1:
                said = f"“{name}” is not the name of one of the party."
                self._reader.findings.problem(said, written.row, written.column)
            party = {key: text for key, text in party.items() if key not in meant}
        if not party:
            said = f"“{written.text}” names nobody who is in play. Add the characters first."
            self._reader.findings.problem(said, written.row, written.column)
        self._parties.setdefault(tuple(party.values()), []).append(written.row)
        return [written._replace(text=text, key=key) for key, text in party.items()]

    def note_parties(self) -> None:
        for names, rows in self._parties.items():
            if names:
                where = row_list(list(dict.fromkeys(rows)))
                self._reader.findings.note(f"The party in {where} is {listed(list(names))}.")
