"""Campaign files and backups: one campaign, or a whole installation, out and in again."""
