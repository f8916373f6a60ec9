// The Files view: all files, and each one's neighbours.

const directOnly = (list) => list.filter(({ direct }) => direct === "yes");

/** One side of a file. What a map shows to be further off is listed apart. */
function neighbourLists(kind, list, headings, end, start) {
  const byDirectness = groupBy(list, ({ direct }) => direct);
  return make("div", Object.entries(headings).map(([direct, heading]) => {
    const some = byDirectness.get(direct) ?? [];
    return (some.length > 0 || direct === "yes") && make(`section.${direct === "yes" ? kind : "further"}`, counted(heading, some),
      paged(heading, some, (include) => make(`li.${include.unused ? "unused" : ""}`, end(include), remarks(include, false), costBadge(include)), { start }));
  }));
}

/** A line that has no row of its own, as far as the report knows it. */
function linePanel(file, line) {
  const isHere = (remark) => remark.path === file.path && remark.line === line;
  const noting = findings.filter(({ notes }) => notes.some(isHere));
  const known = noting[0]?.notes.find(isHere) ?? costlyLines.flatMap(({ users }) => users).find((user) => user.file === file && user.firstUse === line);
  return make("section.panel.opened", { tabindex: -1, "data-start": "" }, make("h3", `Line ${line}`),
    known?.source ? make("pre", known.source) : make("p.lead", "This report has no include and no finding on that line."),
    noting.length > 0 && folded("noting", `${count(noting.length, "finding")} with a note on it`, () => findingList("noting findings", noting)));
}

/** A file's own findings, counted by check. */
function findingCounts({ path }) {
  const byCheck = [...groupBy(findingsOf(path), ({ check }) => check)].sort(([, a], [, b]) => b.length - a.length);
  return make("p.counts", byCheck.length ? `${count(findingsOf(path).length, "finding")}: ` : "No findings in this file.",
    byCheck.map(([check, list]) => [make(`a.badge.${list[0].severity}`, { href: addressOf("findings", "", { q: path, check }) }, `${number(list.length)} ${check}`), " "]));
}

/** Opens at `line`: at its include, or else at its first finding. */
function fileView(file, line) {
  const start = file.includes.find((include) => line && include.site === file && include.line === line);
  const hasRow = start || findingsOf(file.path).some((finding) => finding.line === line);
  const own = maps.filter(({ root }) => root.file === file);
  const lineOf = (include) => include.site === file && make("span.path.faint.line", `${include.line}: `);
  return {
    title: file.path,
    body: [
      make("h2.pinned", { tabindex: -1 }, make("span.path", file.path)),
      own.map((map) => make("p.lead", "The root of the map ", make("a.path", { href: mapAddress(map) }, map.file))),
      findingCounts(file),
      line > 0 && !hasRow && linePanel(file, line),
      sized && facts(
        [size(file.bytes), "on its own"],
        file.units && [size(file.reachedBytes), "with all that it includes"],
        file.units && [count(file.units, payerNoun), file.units === 1 ? "reads it" : "read it"],
        file.group && [file.group.name, "its row of the matrix"]),
      neighboursPicture(file, directOnly(file.includers), directOnly(file.includes)),
      make("div.columns",
        neighbourLists("included", file.includers,
          { yes: "Included by", maybe: "Reached from, perhaps directly", no: "Reached through other files from" }, includer),
        neighbourLists("includes", file.includes,
          { yes: "Includes", maybe: "Reaches, perhaps directly", no: "Reaches through other files" }, (include) => [lineOf(include), included(include)], start)),
      findingsIn(file.path, start ? 0 : line),
    ],
  };
}

function filesView(address, { line }) {
  if (address) return fileAt.has(address) ? fileView(fileAt.get(address), Number(line) || 0) : missing("file", address, "files");
  const most = (value, label, measure) => ({
    value, label, sort: (kept) => kept.map((file) => [measure(file), file]).sort(([a], [b]) => b - a).map(([, file]) => file),
  });
  const [includeCount, includerCount] = [(file) => directOnly(file.includes).length, (file) => directOnly(file.includers).length];
  const findingCount = (file) => findingsOf(file.path).length;
  const columns = [
    ["File", "main", (file) => fileLink(file, file.address)],
    findings.length > 0 && ["Findings", "figure", (file) => number(findingCount(file))],
    ["Includes", "figure", (file) => number(includeCount(file))],
    ["Included by", "figure", (file) => number(includerCount(file))],
    sized && ["Size", "figure", (file) => size(file.bytes)],
  ].filter(Boolean);
  const choices = [
    { value: "", label: "by name", sort: (kept) => kept.sort((a, b) => (a.path < b.path ? -1 : 1)) },
    findings.length > 0 && most("findings", "most findings first", findingCount),
    most("includes", "most includes first", includeCount),
    most("includers", "most included first", includerCount),
    sized && most("size", "largest first", (file) => file.bytes),
  ].filter(Boolean);
  return {
    title: "Files",
    body: [
      lead("Files", data.ofMaps ? "The files that the maps name, with the direct includes that they prove." : "Every file of the include graph.",
        " Open one to see its neighbours."),
      filtered({
        items: shownFiles, noun: "file", textOf: (file) => file.address, placesOf: (file) => [file],
        listOf: (key, kept) => pagedTable(key, kept, columns),
        menus: [{ option: "sort", label: "Order", choices }],
      }),
    ],
  };
}
