"""Fills the current directory with names and text that try to be more than text."""
NAMES = [
    b"esc\x1b[31m",
    b"line\n::error::injected",
    b"return\r::stop-commands::x",
    b"::warning::first",
    b" ::warning::blank",
    b"##[error]old",
    b"bytes\xff\xc3",
    b"c1\xc2\x9b31m\xe2\x80\xae",
    b'quote"back\\slash',
    b"100%0A,line=9",
    b"{0}[link](target)",
]
for name in NAMES:
    with open(name + b".c", "wb") as file:
        comment = b" // \x1b]0;title\x07 ##[error]x \xff\x00 \x0c::error::x\n"
        file.write(b"#include <map>\n#include <map>" + comment)
        file.write(b'#include "\x1b[2J##[group]{1}%0A[a](b)\xfe.h"\n')
