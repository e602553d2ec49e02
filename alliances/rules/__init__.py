"""The Cryptic Alliances: who they are, what they reward, and how to get in. No Django here."""
