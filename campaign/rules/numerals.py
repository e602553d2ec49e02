"""Tech Levels, Calibers and ranks are written in Roman or Arabic numerals."""

_SIGNS = {"C": 100, "XC": 90, "L": 50, "XL": 40, "X": 10, "IX": 9, "V": 5, "IV": 4, "I": 1}


def roman(number: int) -> str:
    if number < 1:
        return str(number)
    numeral = ""
    for sign, worth in _SIGNS.items():
        times, number = divmod(number, worth)
        numeral += sign * times
    return numeral


_BY_NUMERAL = {roman(number): number for number in range(1, 101)}


def parse_numeral(text: str) -> int:
    text = text.strip().upper()
    if text.isdecimal() and len(text) < 10:
        return int(text)
    if text in _BY_NUMERAL:
        return _BY_NUMERAL[text]
    raise ValueError("Type a whole number, such as 4 or IV.")
