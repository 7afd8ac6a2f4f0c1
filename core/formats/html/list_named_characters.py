"""Prints the HTML standard's names of characters, in order, as the rows of a C++ array."""
from html.entities import html5

for name, characters in sorted(html5.items()):
    escaped = "".join(f"\\x{byte:02x}" for byte in characters.encode())
    print(f'{{"{name}", "{escaped}"}},')
