"""Usage: resave.py FORM[,FORM...] FILE...

Saves each FILE again as an editor might. Forms apply in order.
"""
import sys
from pathlib import Path

FORMS = {
    "crlf": lambda data: data.replace(b"\n", b"\r\n"),
    "cr": lambda data: data.replace(b"\n", b"\r"),
    "chop": lambda data: data.rstrip(b"\r\n"),
    "bom": lambda data: b"\xef\xbb\xbf" + data,
    "latin1": lambda data: data.decode().encode("latin-1"),
    "utf16": lambda data: b"\xff\xfe" + data.decode().encode("utf-16-le"),
    "utf16be": lambda data: b"\xfe\xff" + data.decode().encode("utf-16-be"),
}

for path in map(Path, sys.argv[2:]):
    data = path.read_bytes()
    for form in sys.argv[1].split(","):
        data = FORMS[form](data)
    path.write_bytes(data)
