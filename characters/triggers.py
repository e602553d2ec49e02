"""Triggers that keep announced lines as they are. Only purging a deleted campaign removes them.

SQLite drops a table's triggers when a migration rebuilds it, and cannot rebuild a table that a
trigger names. So a migration that alters Line or Campaign runs `remove` first and `install` last.
"""

from typing import Any

from django.db.backends.base.schema import BaseDatabaseSchemaEditor

_REFUSAL = "An announced line is never changed or deleted"
_IN_PLAY = (
    "EXISTS (SELECT 1 FROM campaign_campaign WHERE id = OLD.campaign_id AND deleted_at IS NULL)"
)

_INSTALL = {
    "sqlite": [
        f"""CREATE TRIGGER line_is_not_changed BEFORE UPDATE ON characters_line
            BEGIN SELECT RAISE(ABORT, '{_REFUSAL}'); END""",
        f"""CREATE TRIGGER line_is_not_deleted BEFORE DELETE ON characters_line WHEN {_IN_PLAY}
            BEGIN SELECT RAISE(ABORT, '{_REFUSAL}'); END""",
    ],
    "postgresql": [
        f"""CREATE OR REPLACE FUNCTION line_stays() RETURNS trigger LANGUAGE plpgsql AS $$
            BEGIN
                IF TG_OP = 'UPDATE' OR {_IN_PLAY} THEN
                    RAISE integrity_constraint_violation USING MESSAGE = '{_REFUSAL}';
                END IF;
                RETURN OLD;
            END $$""",
        """CREATE TRIGGER line_stays BEFORE UPDATE OR DELETE ON characters_line
            FOR EACH ROW EXECUTE FUNCTION line_stays()""",
    ],
}
_REMOVE = {
    "sqlite": ["DROP TRIGGER line_is_not_changed", "DROP TRIGGER line_is_not_deleted"],
    "postgresql": ["DROP FUNCTION line_stays CASCADE"],
}


def install(_apps: Any, editor: BaseDatabaseSchemaEditor) -> None:
    for statement in _INSTALL[editor.connection.vendor]:
        editor.execute(statement, params=None)


def remove(_apps: Any, editor: BaseDatabaseSchemaEditor) -> None:
    for statement in _REMOVE[editor.connection.vendor]:
        editor.execute(statement, params=None)
