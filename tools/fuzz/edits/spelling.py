"""Makes up names, so that no rule about spellings can help inclint."""
import random

# Some suggest an effect and some hide one. Any may be given to anything.
WORDS = """add all base codec config core data def entry fwd get hook impl init inl io
item list make ops port private register table to traits types use util""".split()


class Speller:
    """No two names of one speller are the same, even if letter case is ignored."""

    def __init__(self, rng: random.Random) -> None:
        self.rng = rng
        self.stems: set[str] = set()

    def words(self) -> list[str]:
        stem = ""
        while not stem or stem in self.stems:
            stem = "".join(map(self.rng.choice, ["bdfgkpvz", "aou"] * 2 + ["bdgkpz"]))
        self.stems.add(stem)
        words = [stem, *self.rng.sample(WORDS, self.rng.choice([0, 0, 1, 1, 2]))]
        self.rng.shuffle(words)
        return words

    def identifier(self, like: str) -> str:
        """A name that is mostly, but not always, in the letter case of `like`."""
        if self.rng.random() < 0.3:
            like = self.rng.choice(["name", "Name", "NAME"])
        if like.isupper():
            return "_".join(self.words()).upper()
        if like[0].isupper():
            return "".join(word.title() for word in self.words())
        return "_".join(self.words())

    def header(self, language: str) -> str:
        folder = self.rng.choice(["", "", "", "", "src/", "include/", "src/detail/"])
        suffix = self.rng.choice([".h", ".h", ".hpp"] if language == "c++" else [".h"])
        return folder + "_".join(self.words()) + suffix
