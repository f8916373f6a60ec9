// The Cost view: what the build reads, and which includes make it read most.

/** With no source files, each header is priced as if it were compiled alone. */
const payerNoun = data.cost.headersAsUnits ? "header" : "source file";

const costlyLines = data.cost.lines.map(({ include, payers, users = [], ...line }) => {
  // Each payer is written as its distance from the one before.
  let id = 0;
  return {
    ...line, include: includes[include], payers: payers.map((step) => files[id += step]),
    users: users.map(([file, firstUse, nameCount, ...names]) =>
      ({ file: files[file], firstUse, nameCount, names: names.map((name) => strings[name]) })),
  };
});

const ACTIONS = {
  remove: "remove it", "move-to-source": "move it to the source file", "forward-declare": "use a forward declaration",
};

/** A very large project gets advice only on request. */
const advised = costlyLines.some((line) => line.action);
const safeOnly = (lines) => lines.filter((line) => ACTIONS[line.action]);

function action(line) {
  if (!ACTIONS[line.action]) return make("span.faint.reason", `nothing safe: ${line.reason}`);
  const notes = [line.net !== line.bytes && `saves ${size(line.net)}`, line.isPublic && "a public header"].filter(Boolean);
  return [make("a.badge.safe", { href: lineAddress(line) }, ACTIONS[line.action]), make("span.faint.reason", notes.join("; "))];
}

const endName = (file) => file.address ?? file.path;
const lineAddress = ({ include: { from, to } }) => addressOf("cost", endName(from), { to: endName(to) });

function withBar(text, part) {
  const bar = make("span.bar");
  bar.style.width = `${100 * part}%`;
  return [text, bar];
}

/** Says so if a table holds only the first of `all` rows. */
const cutNote = (rows, all, noun) => all > rows.length &&
  make("p.lead.cut", `This report holds the first ${number(rows.length)} of ${count(all, noun)}; `, make("code", "--top N"), " gives it more.");

function linesTable() {
  const columns = [
    ["Include", "main", ({ include }) => [arrow(include), remarks(include)]],
    ["Costs", "figure", (line) => withBar(size(line.bytes), line.bytes / costlyLines[0].bytes)],
    ["Paid by", "figure", (line) => make("a", { href: lineAddress(line) }, count(line.payerCount, payerNoun))],
    advised && ["What can be done", "words", action],
  ].filter(Boolean);
  return make("section.lines", make("h3", "Includes whose removal would save most"),
    cutNote(costlyLines, data.cost.lineCount, "include"),
    costlyLines.length > 0 && !advised && make("p.lead", "In so large a project, working out what can be done is slow, so it is left out unless ",
      make("code", "--top N"), " is given."),
    costlyLines.length ? filtered({
      items: costlyLines, noun: "include",
      textOf: ({ include: { from, line, to }, action: kind }) => `${from.path}:${line} \u2192 ${to.path} ${ACTIONS[kind] ?? "nothing safe"}`,
      tidy: (word) => word.replace(/(:\d+)(:\d+)?:?$/, "$1"),
      menu: advised && {
        option: "only", label: "Rows",
        choices: [{ value: "", label: "all includes" }, { value: "safe", label: `with a safe edit (${safeOnly(costlyLines).length})`, apply: safeOnly }],
      },
      listOf: (key, kept) => pagedTable(key, kept, columns, { first: 15 }),
    }) : make("p.empty", "No single include would save anything."));
}

function headersTable() {
  const headers = data.cost.headers.map((id) => files[id]);
  const total = (file) => file.units * file.reachedBytes;
  return headers.length > 0 && make("section.headers", make("h3", "Headers that cost most, with all that they include"),
    cutNote(headers, data.cost.headerCount, "header"),
    pagedTable("headers", headers, [
      ["Header", "main", (file) => fileLink(file)],
      ["In all", "figure", (file) => withBar(size(total(file)), total(file) / total(headers[0]))],
      ["Each time", "figure", (file) => size(file.reachedBytes)],
      ["Read by", "figure", (file) => count(file.units, payerNoun)],
    ], { first: 15 }));
}

function userRow({ file, firstUse, nameCount, names }) {
  if (!nameCount) return make("li", fileLink(file), make("span.faint", " needs it for its other headers"));
  return make("li", fileLink(file, `${file.path}:${firstUse}`), make("span.faint", " uses "), make("span.path", names.join(", ")),
    nameCount > names.length && make("span.faint", ` and ${number(nameCount - names.length)} more`));
}

function lineView(line) {
  const { include, payers, payerCount, users, userCount, advice } = line;
  const where = `${include.site.path}:${include.line}`;
  const command = (flags = "") => make("code", `inclint cost --cut ${where}${flags}`);
  const cut = (held, all) => all > held.length &&
    make("p.lead.cut", `This report holds the first ${number(held.length)}; `, command(), " lists all.");
  return {
    title: `Cost of ${where}`,
    body: [
      lead(["Cost of ", arrow(include)]),
      facts(
        [size(line.bytes), "less to read without it"],
        [`${(100 * line.bytes / data.cost.bytes).toFixed(1)}%`, "of all that the build reads"],
        [count(payerCount, payerNoun), payerCount === 1 ? "pays for it" : "pay for it"]),
      make("section.advice.panel", make("h3", "What can be done"), make("p", advice ?? [command(), " works that out."]),
        ACTIONS[line.action] && make("p.faint", command(" --diff"), " shows the whole edit, and ", make("code", "--fix"), " makes it.")),
      make("div.columns",
        make("section.payers", make("h3", `Who pays (${number(payerCount)})`),
          make("p.lead", "Each of these reads ", included(include), " only because of this line."),
          cut(payers, payerCount),
          paged("payers", payers, (file) => make("li", fileLink(file)))),
        userCount > 0 && make("section.users", make("h3", `Who leans on it (${number(userCount)})`),
          make("p.lead", "Each of these needs something that it gets only through this line."),
          cut(users, userCount),
          paged("users", users, userRow, { first: 25 }))),
    ],
  };
}

/** All that maps tell of cost when they have no sources to take sizes from. */
function reachTables() {
  const forward = maps.filter(({ reverse }) => !reverse).sort((a, b) => b.nodes.length - a.nodes.length);
  const shared = [...groupBy(forward.flatMap(({ nodes }) => nodes).filter(({ file }) => file?.shown), ({ file }) => file)]
    .sort(([, a], [, b]) => b.length - a.length);
  return forward.length > 0 && make("div.columns",
    make("section.roots", make("h3", "Roots that reach most"), pagedTable("roots", forward, [
      ["Root", "main", (map) => make("a.path", { href: mapAddress(map) }, rootName(map))],
      ["Reaches at least", "figure", ({ nodes }) => withBar(count(nodes.length, "file"), nodes.length / forward[0].nodes.length)],
    ], { first: 15 })),
    make("section.headers", make("h3", "Headers that most roots reach"), pagedTable("headers", shared, [
      ["Header", "main", ([file]) => fileLink(file)],
      ["Reached by", "figure", ([, nodes]) => withBar(count(nodes.length, "root"), nodes.length / forward.length)],
    ], { first: 15 })));
}

function costView(from, { to }) {
  if (from) {
    const line = costlyLines.find(({ include }) => endName(include.from) === from && endName(include.to) === to);
    return line ? lineView(line) : missing("price for", `${from} \u2192 ${to ?? ""}`, "cost");
  }
  if (data.ofMaps && !sized)
    return { title: "Cost", body: [lead("Cost", "Maps have no sizes, so files are counted. To see what each include costs, name the sources too."), reachTables()] };
  return {
    title: "Cost",
    body: [
      lead("Cost", `The compiler takes each ${payerNoun} on its own, with every header that it reaches; that is one unit. `,
        "So a header is read again for each unit that reaches it."),
      make("p.total", data.cost.total, " ", make("span.faint", data.cost.blindSpot)),
      linesTable(),
      headersTable(),
    ],
  };
}
