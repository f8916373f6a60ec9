// Shows the data that HTMLReport.cpp writes. The part of the address after `#`
// chooses the view, so links and the back button work. Users' text enters the
// page only as text nodes, and long lists are built a page at a time.
"use strict";

const data = JSON.parse(document.getElementById("data").textContent);
const PAGE = 100;

const groups = data.groups.map(([name, level]) => ({ name, level }));
const files = data.files.map(([path, group, shown, bytes, units, reachedBytes, reachedFiles], id) =>
  ({ id, path, group, shown, bytes, units, reachedBytes, reachedFiles, includes: [], includers: [] }));
const includes = data.includes.map(([from, to, site, line, offends, remark, name]) =>
  from === undefined ? null : {
    from: files[from], to: files[to], site: files[site], line, offends,
    remark: data.strings[remark], name: data.strings[name],
  });
const findings = data.findings.map(([check, severity, ...remarks]) => ({
  check, severity,
  remarks: remarks.map(([path, line, column, message, source]) => ({ path, line, column, message, source })),
  text: [check, severity, ...remarks.map(([path, line, , message]) => `${path}:${line} ${message}`)].join(" "),
}));
const shownFiles = files.filter((file) => file.shown);
const fileByPath = new Map(shownFiles.map((file) => [file.path, file]));
const cells = new Map();
for (const include of includes.filter(Boolean)) {
  include.from.includes.push(include);
  if (!include.to) continue;
  include.to.includers.push(include);
  const key = `${include.from.group}/${include.to.group}`;
  if (!cells.has(key)) cells.set(key, []);
  cells.get(key).push(include);
}

// Building blocks.

/** An element from "tag.class"; children are nodes, strings, arrays of them, or false. */
function make(kind, ...children) {
  const [tag, ...classes] = kind.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  for (const child of children.flat(Infinity)) if (child) element.append(child);
  return element;
}

const link = (kind, hash, text) => Object.assign(make(kind, text), { href: `#${hash}` });
const number = (value) => value.toLocaleString("en-US");
const count = (value, noun) => `${number(value)} ${noun}${value === 1 ? "" : "s"}`;

function size(bytes) {
  let power = 0;
  for (; bytes >= 1024; bytes /= 1024) power++;
  return power ? `${bytes.toFixed(1)} ${"KMGTPE"[power - 1]}iB` : `${bytes} B`;
}

/** Maps without their sources have no sizes. */
const amount = (bytes, fileCount) => (data.cost.sized ? size(bytes) : count(fileCount, "file"));

/** Fills `list` with rows for the first items, and adds a button for more. */
function paged(items, row, list = make("ul"), frame = list) {
  const more = make("button.more");
  let shown = 0;
  more.onclick = () => {
    const next = items.slice(shown, shown + Math.max(PAGE, shown));
    list.append(...next.map(row));
    shown += next.length;
    more.textContent = `Show more (${number(items.length - shown)} left)`;
    more.hidden = shown === items.length;
  };
  more.onclick();
  return make("div", frame, more);
}

/** What was typed in each view, for the way back to it. */
const queries = new Map();

/** A search box, and the items whose text has every word in it. */
function filtered(items, noun, textOf, row, choices = []) {
  const box = Object.assign(make("input"), { type: "search", placeholder: `Filter ${noun}s`, ariaLabel: `Filter ${noun}s` });
  const menu = Object.assign(make("select", choices.map(({ label }) => make("option", label))), { ariaLabel: "Check" });
  const results = make("div");
  const texts = items.map((item) => textOf(item).toLowerCase());
  [box.value, menu.selectedIndex] = queries.get(noun) ?? ["", 0];
  box.oninput = menu.onchange = () => {
    queries.set(noun, [box.value, menu.selectedIndex]);
    const words = box.value.toLowerCase().split(/\s+/);
    const chosen = choices[menu.selectedIndex]?.accepts ?? (() => true);
    const kept = items.filter((item, at) => chosen(item) && words.every((word) => texts[at].includes(word)));
    results.replaceChildren(make("p.faint", `${number(kept.length)} of ${count(items.length, noun)}`), paged(kept, row));
  };
  box.oninput();
  return [box, choices.length > 0 && menu, results];
}

const fileLink = (file, text = file.path) => link("a.path", `files/${file.id}`, text);

function source(include) {
  const { from, site, line } = include;
  return fileLink(from, site === from ? `${from.path}:${line}` : from.path);
}

const target = (include) => (include.to ? fileLink(include.to) : make("span.path", include.name));

function remarks(include) {
  const where = include.site !== include.from && ` (${include.site.path}:${include.line})`;
  return [
    make("span.faint", include.remark && ` ${include.remark}`, where),
    include.offends && make("span.error", " violation"),
  ];
}

const describe = (include) => [source(include), " \u2192 ", target(include), remarks(include)];
const includeList = (list) => paged(list, (include) => make("li", describe(include)));

function place({ path, line, column }) {
  const text = [path, line, column].filter(Boolean).join(":");
  return fileByPath.has(path) ? fileLink(fileByPath.get(path), text) : make("span.path", text);
}

function findingRow({ check, severity, remarks: [first, ...notes] }) {
  return make("li.finding",
    make("div", place(first), " ", make(`span.${severity}`, `${severity}:`), ` ${first.message} `, make("span.faint", `[${check}]`)),
    first.source && make("pre", first.source),
    notes.map((note) => make("div.note", place(note), " ", make("span.faint", "note:"), ` ${note.message}`)));
}

// The views.

function findingsView() {
  if (!findings.length) return make("p", "No findings.");
  const checks = [...new Set(findings.map(({ check }) => check))].sort().map((name) => {
    const accepts = ({ check }) => check === name;
    return { label: `${name} (${number(findings.filter(accepts).length)})`, accepts };
  });
  return filtered(findings, "finding", ({ text }) => text, findingRow, [{ label: "all checks" }, ...checks]);
}

function matrixCell(from, to, row, column, chosen) {
  const key = `${from}/${to}`;
  const behind = cells.get(key) ?? [];
  const violations = behind.filter(({ offends }) => offends).length;
  if (!behind.length) return make(from === to ? "td.self" : "td");
  const [upper, lower] = [groups[from].level, groups[to].level];
  const against = data.grouping === "layers" ? lower >= 0 && lower <= upper : column < row;
  const kind = violations ? "offending" : from === to ? "self" : against ? "upward" : "used";
  const cell = make(`td.${kind}.${key === chosen ? "chosen" : ""}`, link("a", `matrix/${key}`, String(behind.length)));
  cell.title = `${groups[from].name} \u2192 ${groups[to].name}: ${count(behind.length, "include")}, ${count(violations, "violation")}`;
  return cell;
}

function matrixView(from, to) {
  if (!groups.length) return make("p", "No file is in a component.");
  const chosen = `${from}/${to}`;
  const origin = data.grouping === "layers" ? "The layers, top first" : `The ${data.grouping}, in the order that fewest includes go against`;
  const heading = (id, at) => Object.assign(make("th", String(at + 1)), { title: groups[id].name });
  const table = make("table.matrix",
    make("thead", make("tr", make("th"), data.order.map(heading))),
    make("tbody", data.order.map((id, row) => make("tr",
      make("th", groups[id].name, " ", make("span.faint", String(row + 1))),
      data.order.map((other, column) => matrixCell(id, other, row, column, chosen))))));
  const behind = groups[from] && groups[to] && cells.get(chosen);
  return [
    make("p", `${origin}. A cell counts the includes from its row to its column; click it to list them.`),
    make("p", make("span.key.used", "allowed"), make("span.key.upward", "against the order"), make("span.key.offending", "has violations")),
    make("div.scroll", table),
    behind && make("section.target",
      make("h2", `${groups[from].name} \u2192 ${groups[to].name}: ${count(behind.length, "include")}`),
      includeList([...behind].sort((a, b) => b.offends - a.offends))),
  ];
}

function tangleRow(tangle) {
  const list = (ids) => includeList(ids.map((id) => includes[id]));
  const all = make("details", make("summary", `All ${count(tangle.includes.length, "include")}`));
  all.addEventListener("toggle", () => all.append(list(tangle.includes)), { once: true });
  return make("li.tangle",
    make("h2", `Tangle of ${count(tangle.files, "file")}`),
    make("h3", `Cut ${count(tangle.cuts.length, "include")} to break every cycle`), list(tangle.cuts),
    make("h3", "A shortest cycle"), list(tangle.cycle), all);
}

function tanglesView() {
  if (!data.tangles.length) return make("p", "No files include each other.");
  return paged([...data.tangles].sort((a, b) => b.files - a.files), tangleRow);
}

function costTable(title, headings, items, cellsOf) {
  const body = make("tbody");
  const table = make("table.costs", make("thead", make("tr", headings.map((text) => make("th", text)))), body);
  const row = (item) => make("tr", cellsOf(item).map((cell) => make("td", cell)));
  return make("section", make("h2", title), items.length ? paged(items, row, body, table) : "None.");
}

function costView() {
  return [make("p", data.cost.total), make("div.columns",
    costTable("Includes whose removal would save most", ["saved", "units", "include"], data.cost.lines,
      ([id, units, bytes, fileCount]) => [amount(bytes, fileCount), number(units), describe(includes[id])]),
    costTable("Headers that cost most", ["total", "units", "each", "header"], data.cost.headers.map((id) => files[id]),
      (file) => [amount(file.units * file.reachedBytes, file.units * file.reachedFiles), number(file.units),
        amount(file.reachedBytes, file.reachedFiles), fileLink(file)]))];
}

function fileView(file) {
  const facts = [
    data.cost.sized && size(file.bytes),
    groups[file.group] && `in ${groups[file.group].name}`,
    file.units && `read by ${count(file.units, "unit")}`,
    file.units && `${amount(file.reachedBytes, file.reachedFiles)} with all that it includes`,
  ];
  const side = (title, list, end) => make(`section.${title.split(" ")[0].toLowerCase()}`,
    make("h2", `${title} (${number(list.length)})`), paged(list, (include) => make("li", end(include), remarks(include))));
  const own = findings.filter((finding) => finding.remarks.some(({ path }) => path === file.path));
  return [
    make("h2", file.path), make("p.faint", facts.filter(Boolean).join("; ")),
    make("div.columns",
      side("Includes", file.includes, (include) => [include.site === file && make("span.path.faint", `${include.line}: `), target(include)]),
      side("Included by", file.includers, source)),
    own.length > 0 && [make("h2", `Findings (${number(own.length)})`), paged(own, findingRow)],
  ];
}

function filesView(id) {
  if (files[id]?.shown) return fileView(files[id]);
  return filtered(shownFiles, "file", ({ path }) => path, (file) => make("li", fileLink(file),
    make("span.faint", ` ${count(file.includes.length, "include")}, ${count(file.includers.length, "includer")}`)));
}

const views = new Map([
  ["findings", findingsView], ["matrix", matrixView], ["tangles", tanglesView], ["cost", costView], ["files", filesView],
]);

function show() {
  const [asked, ...rest] = location.hash.slice(1).split("/");
  const name = views.has(asked) ? asked : "findings";
  for (const tab of document.querySelectorAll("nav a")) tab.ariaCurrent = tab.hash === `#${name}` ? "page" : null;
  document.querySelector("main").replaceChildren(make("div", views.get(name)(...rest.map(Number))));
  const wanted = document.querySelector(".target h2");
  if (wanted) wanted.scrollIntoView({ block: "center" });
  else scrollTo(0, 0);
}

document.title = document.querySelector("h1").textContent = `Includes of ${data.project}`;
document.getElementById("summary").textContent = data.summary;
addEventListener("hashchange", show);
show();
