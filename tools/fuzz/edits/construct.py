"""Reads constructs/*.txt, and makes instances of the constructs that they hold.

    === packed c c++
    --- attribute
    #define $PACKED __attribute__((@( packed @| aligned(16) @)))
    --- record
    struct $s { char c; int i; } $PACKED;
    --- use: attribute, record
    => sizeof(struct $s)

=== NAME WORDS   Starts a construct. WORDS are its languages, and `slow` if it needs a
                 large standard header, which makes it rare.
flags: FLAGS     Before the first file: what the compiler must be given.
--- NAME: NEEDS  Starts a header. Its NEEDS are names of headers, or <system.h>, and are
                 included in any order that keeps what is before a comma first.
                 `NAME library` is outside the project. `NAME bare` gets no guard.
--- use, other   The code that uses the construct, and code for another unit.
=> CODE          Ends `use`: an integer to print, or statements that return one.
#include @NAME   Includes a header at this very place.
$name            A made-up name, the same throughout the instance.
@( A @| B @)     One of A and B. Choices nest, and may span lines and files.
;; TEXT          A comment.
"""
import random
import re
from dataclasses import dataclass
from pathlib import Path

from spelling import Speller


@dataclass
class Construct:
    name: str
    words: list[str]
    text: str


@dataclass
class Section:
    kind: str
    needs: list[list[str]]
    text: str


@dataclass
class Instance:
    label: str  # The construct's name and the choices made, as in `packed.2`.
    flags: list[str]
    sections: dict[str, Section]
    code: str


def load() -> dict[str, Construct]:
    constructs = {}
    for path in sorted(Path(__file__).with_name("constructs").glob("*.txt")):
        uncommented = re.sub(r"(?m)^;;.*\n", "", path.read_text())
        for block in re.split(r"(?m)^=== ", uncommented)[1:]:
            title, text = block.split("\n", 1)
            name, *words = title.split()
            assert name not in constructs, f"{path}: a second '{name}'"
            constructs[name] = Construct(name, words, text)
    return constructs


def choose(text: str, rng: random.Random) -> tuple[str, str]:
    """Makes each choice, innermost first. Returns the text and the choices in it."""
    stack = [[("", "")]]
    for piece in re.split(r"(@[(|)])", text):
        made = ""
        if piece == "@(":
            stack.append([("", "")])
            continue
        if piece == "@|":
            stack[-1].append(("", ""))
            continue
        if piece == "@)":
            options = stack.pop()
            index = rng.randrange(len(options))
            piece = options[index][0].lstrip(" ").rstrip()
            made = f".{index + 1}{options[index][1]}"
        stack[-1][-1] = (stack[-1][-1][0] + piece, stack[-1][-1][1] + made)
    assert len(stack) == 1 and len(stack[0]) == 1, f"unbalanced choice in {text}"
    return stack[0][0]


def instantiate(construct: Construct, speller: Speller) -> Instance:
    text, choices = choose(construct.text, speller.rng)
    placeholder = re.compile(r"\$([A-Za-z][A-Za-z0-9]*)")
    names = {n: speller.identifier(n) for n in dict.fromkeys(placeholder.findall(text))}
    text, code = placeholder.sub(lambda match: names[match[1]], text).split("\n=>")
    flags, *blocks = re.split(r"(?m)^--- ", text)
    sections = {}
    for block in blocks:
        title, _, body = block.partition("\n")
        title, _, needs = title.partition(":")
        name, _, kind = title.strip().partition(" ")
        groups = [group.split() for group in needs.split(",")]
        sections[name] = Section(kind, groups, body.strip())
    code = code.strip() if "return" in code else f"return (long)({code.strip()});"
    return Instance(construct.name + choices, flags.split()[1:], sections, code)
