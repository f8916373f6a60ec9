// The Cost view: what the build reads, and which includes make it read most.

/** With no source files, each header is priced as if it were compiled alone. */
const payerNoun = data.cost.headersAsUnits ? "header" : "source file";

const costlyLines = data.cost.lines.map(({ include, payers, leaners = [], ...line }) => {
  // Each payer is written as its distance from the one before.
  let id = 0;
  return {
    ...line, include: includes[include], payers: payers.map((step) => files[id += step]),
    leaners: leaners.map(([file, names]) => ({ file: files[file], names })),
  };
});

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
    ["Saves", "figure", (line) => withBar(size(line.bytes), line.bytes / costlyLines[0].bytes)],
    ["Paid by", "figure", (line) => make("a", { href: lineAddress(line) }, count(line.payerCount, payerNoun))],
    costlyLines.some(({ advice }) => advice) && ["What can be done", "words", ({ advice }) => advice],
  ].filter(Boolean);
  return make("section.lines", make("h3", "Includes whose removal would save most"),
    cutNote(costlyLines, data.cost.lineCount, "include"),
    costlyLines.length ? filtered({
      items: costlyLines, noun: "include",
      textOf: ({ include: { from, line, to }, advice = "" }) => `${from.path}:${line} \u2192 ${to.path} ${advice}`,
      tidy: (word) => word.replace(/(:\d+)(:\d+)?:?$/, "$1"),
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

function lineView(line) {
  const { include, payers, payerCount, leaners, advice } = line;
  const where = `${include.site.path}:${include.line}`;
  const command = (flags = "") => make("code", `inclint cost --cut ${where}${flags}`);
  return {
    title: `Cost of ${where}`,
    body: [
      lead(["Cost of ", arrow(include)]),
      facts(
        [size(line.bytes), "less to read without it"],
        [`${(100 * line.bytes / data.cost.bytes).toFixed(1)}%`, "of all that the build reads"],
        [count(payerCount, payerNoun), payerCount === 1 ? "pays for it" : "pay for it"]),
      advice && make("section.advice.panel", make("h3", "What can be done"), make("p", advice),
        line.fixable && make("p.faint", command(" --diff"), " shows the whole edit, and ", make("code", "--fix"), " makes it.")),
      make("div.columns",
        make("section.payers", make("h3", `Who pays (${number(payerCount)})`),
          make("p.lead", "Each of these reads ", included(include), " only because of this line."),
          payerCount > payers.length && make("p.lead.cut", `This report holds the first ${number(payers.length)}; `, command(), " lists all."),
          paged("payers", payers, (file) => make("li", fileLink(file)))),
        leaners.length > 0 && make("section.leaners", counted("Who leans on it", leaners),
          make("p.lead", "Each of these uses names that it gets only through this line."),
          paged("leaners", leaners, ({ file, names }) => make("li", fileLink(file), make("span.faint", ` ${names}`))))),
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
      make("p.total", data.cost.total),
      linesTable(),
      headersTable(),
    ],
  };
}
