// The Cost view: what the build reads, and which includes make it read most.

/** With no source files, each header is priced as if it were compiled alone. */
const payerNoun = data.cost.headersAsUnits ? "header" : "source file";

const ACTIONS = {
  remove: "remove it", "move-to-source": "move it to the source file", "forward-declare": "use a forward declaration",
};

/** A very large project gets advice only on request. */
const advised = costlyLines.some((line) => line.action);
const editOf = (line) => (fixFor(line) ?? line).edit;
/** The line could go, but to no gain. */
const isFutile = ({ reason }) => /cost as much$/.test(reason);
const hasEdit = (line) => editOf(line).length > 0 && !isFutile(line);

function actionOf(line) {
  if (hasEdit(line)) return ACTIONS[line.action] ?? ACTIONS.remove;
  if (line.holders) return `move ${line.holders} by hand`;
  return isFutile(line) ? "no gain" : "nothing safe";
}

const UNWRITABLE = "a file of the edit is read-only, is not plain text, or is precompiled";

function action(line) {
  if (line.holders && !hasEdit(line))
    return [make("a", { href: lineAddress(line) }, actionOf(line)), make("span.faint.reason", `saves about ${size(line.moving)}`)];
  if (!hasEdit(line)) return make("span.faint.reason", `${actionOf(line)}: ${ACTIONS[line.action] ? UNWRITABLE : line.reason}`);
  const edit = editOf(line);
  const added = changesIn(edit, "+").filter((text) => /^\+\s*#\s*(include|import)/.test(text)).length;
  const notes = [
    added > 0 && `adds ${count(added, "include")}`,
    !fixFor(line) && line.net !== line.bytes && `saves ${size(line.net)}`,
    line.isPublic && "a public header",
  ].filter(Boolean);
  return [make("a.badge.safe", { href: lineAddress(line) }, actionOf(line)), make("span.faint.reason", notes.join("; "))];
}

/** What can be done about a line, with the whole edit. */
function advicePanel(line) {
  const { include, advice, edit } = line;
  const { unused } = include;
  const finding = unused && make("a", { href: findingAddress(unused) }, "its finding");
  const explain = () => {
    if (fixFor(line))
      return [
        make("p", "The line is unused, and a lint's ", make("code", "--fix"), " removes it; see ", finding, ".",
          isFutile(line) && ` That saves nothing, because ${line.reason}.`),
        diff("cut", "The fix", unused.edit),
      ];
    if (isFutile(line)) return make("p", `Removing the line would save nothing, because ${line.reason}.`);
    if (!advice) return make("p", cutCommand(include), " works that out.");
    if (!edit.length) return make("p", ACTIONS[line.action] ? `Nothing can be done, because ${UNWRITABLE}.` : advice);
    return [
      make("p", advice),
      diff("cut", cutCommand(include, " --fix"), edit),
      unused?.edit.length > 0 && !isSameEdit(edit, unused.edit) &&
        make("p.faint", "This edit is for the line alone. The fix of ", finding, " also holds when the other unused includes go, and so it differs."),
    ];
  };
  return make("section.advice.panel", make("h3", "What can be done"), explain());
}

/** Says so if a table holds only the first of `all` rows. */
const cutNote = (rows, all, noun) => all > rows.length &&
  make("p.lead.cut", `This report holds the first ${number(rows.length)} of ${count(all, noun)}; `, make("code", "--top N"), " gives it more.");

function linesTable(key, lines) {
  const columns = [
    ["Include", "main", ({ include }) => [arrow(include), remarks(include)]],
    ["Costs", "figure", (line) => withBar(size(line.bytes), line.bytes / costlyLines[0].bytes)],
    ["Paid by", "figure", (line) => make("a", { href: lineAddress(line) }, count(line.payerCount, payerNoun))],
    advised && ["What can be done", "words", action],
  ].filter(Boolean);
  return make("section.lines", make("h3", "Includes whose removal would save most"),
    cutNote(costlyLines, data.cost.lineCount, "include"),
    !advised && make("p.lead", "In so large a project, working out what can be done is slow, so it is left out unless ",
      make("code", "--top N"), " is given."),
    pagedTable(key, lines, columns, { first: 15 }));
}

const costlyHeaders = data.cost.headers.map((id) => files[id]);
const foreignHeaders = data.cost.foreign.map(([id, name]) => Object.assign(files[id], { name: name || files[id].path }));

/** `kept` has the rows to show of `all`, which are the first of `allCount`. */
function headersTable(key, heading, kept, all, allCount) {
  const headers = kept.filter((row) => all.includes(row));
  const total = (file) => file.units * file.reachedBytes;
  return headers.length > 0 && make(`section.${key}`, make("h3", heading), cutNote(all, allCount, "header"),
    pagedTable(key, headers, [
      ["Header", "main", (file) => fileLink(file, file.name)],
      ["In all", "figure", (file) => withBar(size(total(file)), total(file) / total(all[0]))],
      ["Each time", "figure", (file) => size(file.reachedBytes)],
      ["Read by", "figure", (file) => count(file.units, payerNoun)],
    ], { first: 15 }));
}

/** One filter serves all tables. A row is a costly line, or else a header. */
function costTables() {
  const linePlaces = ({ include: { from, line, to } }) => [{ path: from.path, line }, { path: to.path }];
  return filtered({
    items: [...costlyLines, ...costlyHeaders, ...foreignHeaders], noun: "row",
    textOf: (row) => (row.include
      ? `${row.include.from.path}:${row.include.line} \u2192 '${row.include.to.path}' ${size(row.bytes)} ${actionOf(row)}`
      : `${row.path} ${row.name ?? ""} ${size(row.units * row.reachedBytes)} ${row.units} ${size(row.reachedBytes)}`),
    placesOf: (row) => (row.include ? linePlaces(row) : [row]),
    menus: advised ? [{
      option: "only", label: "Rows",
      choices: [{ value: "", label: "all rows" }, { value: "safe", label: "with a safe edit", keeps: (row) => row.include && hasEdit(row) }],
    }] : [],
    listOf: (key, kept) => {
      const lines = kept.filter((row) => row.include);
      return make("div", lines.length > 0 && linesTable(key, lines),
        headersTable("headers", "Headers that cost most, with all that they include", kept, costlyHeaders, data.cost.headerCount),
        headersTable("foreign", "The same of the system and of other libraries", kept, foreignHeaders, data.cost.foreignCount));
    },
  });
}

function userRow({ file, firstUse, nameCount, names }) {
  if (!nameCount) return make("li", fileLink(file), make("span.faint", " needs it for its other headers"));
  return make("li", fileLink(file, `${file.path}:${firstUse}`, firstUse), make("span.faint", " uses "), make("span.path", names.join(", ")),
    nameCount > names.length && make("span.faint", ` and ${number(nameCount - names.length)} more`));
}

function lineView(line) {
  const { include, payers, payerCount, users, userCount } = line;
  const where = `${include.site.path}:${include.line}`;
  const cut = (held, all) => all > held.length &&
    make("p.lead.cut", `This report holds the first ${number(held.length)}; `, cutCommand(include), " lists all.");
  return {
    title: `Cost of ${where}`,
    body: [
      lead(["Cost of ", arrow(include)]),
      facts(
        [size(line.bytes), "less to read without it"],
        [`${(100 * line.bytes / data.cost.bytes).toFixed(1)}%`, "of all that the build reads"],
        [count(payerCount, payerNoun), payerCount === 1 ? "pays for it" : "pay for it"]),
      advicePanel(line),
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
      !data.ofMaps && precompiledPanel(),
      !costlyLines.length && make("p.empty", "No single include would save anything."),
      costlyHeaders.length + costlyLines.length > 0 && costTables(),
    ],
  };
}
