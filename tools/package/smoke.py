"""Usage: smoke.py PROGRAM

Tries what each system does in its own way: character sets, names, replacing a file,
and running git. It needs only Python and git, so it runs wherever a package does.
"""
import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path


class Smoke(unittest.TestCase):
    program = ""

    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.top = Path(scratch.name)

    def write(self, name: str, text: str, encoding: str = "utf-8") -> None:
        (self.top / name).write_bytes(text.encode(encoding))

    def lint(self, *arguments: str) -> list[tuple[str, str]]:
        command = [self.program, "--format=json", *arguments]
        ran = subprocess.run(command, cwd=self.top, stdout=subprocess.PIPE)
        self.assertIn(ran.returncode, (0, 1))
        return [(d["file"], d["check"]) for d in json.loads(ran.stdout)["diagnostics"]]

    def test_a_fix_keeps_the_encoding(self) -> None:
        # In Shift JIS the second byte of this character is a backslash.
        once = '// \u8868\r\n#include "a.h"\r\n'
        self.write(".inclint.yaml", "encoding: Shift_JIS\n")
        self.write("a.h", "#pragma once\n")
        self.write("a.c", once + '#include "a.h"\r\n', "cp932")
        self.assertEqual(self.lint(), [("a.c", "duplicate-include")])
        self.lint("--fix")
        self.assertEqual((self.top / "a.c").read_bytes(), once.encode("cp932"))

    def test_a_file_has_one_name(self) -> None:
        decomposed, composed = "Cafe\u0301.h", "Caf\u00e9.h"
        self.write(decomposed, "#pragma once\n#include <map>\n#include <map>\n")
        names = [decomposed, composed, composed.lower()]
        names = [name for name in names if (self.top / name).exists()]
        own = composed if composed in names else decomposed
        self.assertEqual(self.lint(*names), [(own, "duplicate-include")])

    def test_only_what_is_staged_counts(self) -> None:
        self.write("a.h", '#include "a.h"\n')
        self.write("b.h", '#include "b.h"\n')
        for arguments in ["init", "-q"], ["add", "a.h"]:
            subprocess.check_call(["git", *arguments], cwd=self.top)
        self.assertEqual(self.lint("--staged"), [("a.h", "include-cycle")])


if __name__ == "__main__":
    found = shutil.which(sys.argv.pop()) if len(sys.argv) == 2 else None
    if not found:
        sys.exit(__doc__)
    Smoke.program = os.path.abspath(found)
    unittest.main()
