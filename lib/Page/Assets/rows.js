// How files, includes and findings read wherever they are listed.

const fileAddress = (file) => addressOf("files", file.address);
const mapAddress = (map) => addressOf("maps", map.address);

const fileLink = (file, text = file.path) =>
  (file.shown ? make("a.path", { href: fileAddress(file) }, text) : make("span.path", text));

function includer({ from, site, line }) {
  return fileLink(from, site === from ? `${from.path}:${line}` : from.path);
}

const included = ({ to, name }) => (to ? fileLink(to) : make("span.path", name));

function violation({ check, message, rule }) {
  return make("span.violation", " ",
    make("a.badge.error", { href: addressOf("findings", "", { check }) }, `violation: ${check}`),
    message && make("span.faint.reason", ` ${message}`, rule && ` (${rule})`));
}

const INDIRECT = { no: "through other files", maybe: "perhaps not directly" };

/** What else there is to say of an include, less what its list has said. */
function remarks({ from, site, line, remark, direct, violations = [] }, sayDirect = true) {
  const words = [sayDirect && INDIRECT[direct], remark, site !== from && `in ${site.path}:${line}`].filter(Boolean);
  return [words.length > 0 && make("span.faint", ` ${words.join(", ")}`), violations.map(violation)];
}

const arrow = (include) => [includer(include), make("span.faint", " \u2192 "), included(include)];
const includeList = (key, list, options) => paged(key, list, (include) => make("li", arrow(include), remarks(include)), options);

const placeText = ({ path, line, column }) => [path, line, column].filter(Boolean).join(":");

function place(remark) {
  const text = placeText(remark);
  if (mapAt.has(remark.path)) return make("a.path", { href: mapAddress(mapAt.get(remark.path)) }, text);
  return fileAt.has(remark.path) ? fileLink(fileAt.get(remark.path), text) : make("span.path", text);
}

function findingRow({ check, severity, remarks: [first, ...notes] }) {
  return make(`li.finding.of-${severity}`,
    make("div", place(first), " ", make(`b.${severity}`, `${severity}:`), ` ${first.message} `, make("span.faint.check", `[${check}]`)),
    first.source && make("pre", first.source),
    notes.map((note) => make("div.note", place(note), " ", make("span.faint", "note:"), ` ${note.message}`)));
}

const findingList = (key, list) => paged(key, list, findingRow, { list: make("ul.cards") });

function findingsIn(path) {
  const own = findings.filter((finding) => finding.remarks.some((remark) => remark.path === path));
  return own.length > 0 && make("section", counted("Findings", own), findingList("findings", own));
}
