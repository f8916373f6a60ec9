// Edits, as diffs. Every view asks here what can be done about a line, so that
// none says that nothing can while another shows how.

const changesIn = (edit, mark) => edit.flatMap(({ lines }) => lines).filter((line) => line[0] === mark);
const cutCommand = ({ site, line }, flags = "") => make("code", `inclint cost --cut ${site.path}:${line}${flags}`);

/** The cut of an unused include that has no fix: what is unsafe beside other removals may be safe alone. */
function cutFor(finding) {
  const { unused, cost } = finding.include ?? {};
  return unused === finding && !finding.edit.length && cost?.edit.length ? cost : undefined;
}

/** The finding whose fix removes a costly line that has no cut. */
const fixFor = ({ edit, include: { findings: own = [], unused } }) =>
  (edit.length ? undefined : own.find((finding) => finding === unused && finding.edit.length));

const isSameEdit = (a, b) => JSON.stringify(a) === JSON.stringify(b);

const LINE_KINDS = { "-": "del", "+": "ins", " ": "span" };

function hunkLines({ line, lines }) {
  return make("div.hunk", lines.map((text) => make(LINE_KINDS[text[0]], { "data-line": text[0] === "+" ? "" : line++ }, text)));
}

/** The whole of an edit, file by file. */
function diff(key, heading, edit) {
  const byFile = [...groupBy(edit, ({ path }) => path)];
  const fileRow = ([path, hunks]) => {
    const line = hunks[0].line + hunks[0].lines.findIndex((text) => text[0] !== " ");
    return make("li", make("div.name", place({ path, line: hunks[0].lines[line - hunks[0].line]?.[0] === "-" ? line : 0 }, path)), hunks.map(hunkLines));
  };
  const sum = [["-", "removes"], ["+", "adds"]].map(([mark, verb]) => [verb, changesIn(edit, mark).length])
    .filter(([, lines]) => lines).map(([verb, lines]) => `${verb} ${count(lines, "line")}`).join(" and ");
  return make("figure.diff",
    make("figcaption", heading, ` ${sum}`, byFile.length > 1 && `, in ${count(byFile.length, "file")}`, ":"),
    paged(key, byFile, fileRow, { first: 20, list: make("ul") }));
}
