"""What every part of the game shares: points, time, phrases and refusals. No Django here."""
