// How files, includes and findings read wherever they are listed.

const fileAddress = (file, line) => addressOf("files", file.address, { line });
const mapAddress = (map) => addressOf("maps", map.address);
const endName = (file) => file.address ?? file.path;
const lineAddress = ({ include: { from, to } }) => addressOf("cost", endName(from), { to: endName(to) });

const fileLink = (file, text = file.path, line = 0) =>
  (file.shown ? make("a.path", { href: fileAddress(file, line) }, text) : make("span.path", text));

function includer({ from, site, line }) {
  return site === from ? fileLink(from, `${from.path}:${line}`, line) : fileLink(from);
}

const included = ({ to, name }) => (to ? fileLink(to) : make("span.path", name));

function violation({ check, message, rule }) {
  return make("span.violation", " ",
    make("a.badge.error", { href: addressOf("findings", "", { check }) }, `violation: ${check}`),
    message && make("span.faint.reason", ` ${message}`, rule && ` (${rule})`));
}

const findingAddress = (finding) => addressOf("findings", "", { q: placeText(finding), check: finding.check });
const costBadge = (include) => include?.cost && [" ", make("a.badge", { href: lineAddress(include.cost) }, `costs ${size(include.cost.bytes)}`)];

const INDIRECT = { no: "through other files", maybe: "perhaps not directly" };

/** What else there is to say of an include, less what its list has said. */
function remarks({ from, site, line, remark, direct, violations = [], findings: own = [] }, sayDirect = true) {
  const words = [sayDirect && INDIRECT[direct], remark, site !== from && `in ${site.path}:${line}`].filter(Boolean);
  const marks = own.filter(({ check }) => !violations.some((each) => each.check === check)).map((finding) =>
    [" ", make(`a.badge.${finding.severity}`, { href: findingAddress(finding) }, finding.check === "unused-include" ? "unused" : finding.check)]);
  return [words.length > 0 && make("span.faint", ` ${words.join(", ")}`), marks, violations.map(violation)];
}

const arrow = (include) => [includer(include), make("span.faint", " \u2192 "), included(include)];
const includeList = (key, list, options) => paged(key, list, (include) => make("li", arrow(include), remarks(include)), options);

const placeText = ({ path, line, column }) => [path, line, column].filter(Boolean).join(":");

function place(remark, text = placeText(remark)) {
  if (mapAt.has(remark.path)) return make("a.path", { href: mapAddress(mapAt.get(remark.path)) }, text);
  return fileAt.has(remark.path) ? fileLink(fileAt.get(remark.path), text, remark.line) : make("span.path", text);
}

function findingRow(finding) {
  const { check, severity, message, source, line, path, include } = finding;
  const cut = cutFor(finding);
  const { edit } = cut ?? finding;
  const notes = finding.notes.filter((note) => !(cut && note.message.startsWith("there is no fix")));
  const isInDiff = edit.some((hunk) => hunk.path === path && line >= hunk.line && line < hunk.line + hunk.lines.filter((text) => text[0] !== "+").length);
  return make(`li.finding.of-${severity}`,
    make("div", place(finding), " ", make(`b.${severity}`, `${severity}:`), ` ${message} `, make("span.faint.check", `[${check}]`), costBadge(include)),
    source && !isInDiff && make("pre", source),
    notes.map((note) => make("div.note", place(note), " ", make("span.faint", "note:"), ` ${note.message}`)),
    edit.length > 0 && diff(`fix ${placeText(finding)} ${check}`,
      cut ? ["A lint's ", make("code", "--fix"), " leaves this line, but ", cutCommand(include, " --fix")] : "The fix", edit));
}

const findingList = (key, list, start) => paged(key, list, findingRow, { start, list: make("ul.cards") });

/** The findings that stand in a file, and those of other files with a note there. `line` is where to open. */
function findingsIn(path, line) {
  const own = findingsOf(path);
  const others = findings.filter((finding) => finding.path !== path && finding.notes.some((note) => note.path === path));
  return [
    own.length > 0 && make("section.own", counted("Findings", own), findingList("findings", own, line && own.find((each) => each.line === line))),
    others.length > 0 && make("section.others",
      folded("others", `${count(others.length, "finding")} elsewhere with a note on this file`, () => findingList("other findings", others))),
  ];
}
