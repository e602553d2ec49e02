"""Django's PostgreSQL backend, which does not wait for ever on a server that has gone silent."""
