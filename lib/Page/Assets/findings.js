// The Findings view.

/** A finding as this page and the terminal spell it, so that a piece of either finds it. */
function findingText(finding) {
  const remarkText = (remark, kind) => `${placeText(remark)}: ${kind}: ${remark.message} ${remark.line} | ${remark.source}`;
  return [remarkText(finding, severityMark(finding.severity)), `[${finding.check}]`, ...finding.notes.map((note) => remarkText(note, "note"))].join(" ");
}

/** Counts findings by the directories and files just under the one that holds them all. */
function directoryTable(list) {
  const MOST_COLUMNS = 4;
  const paths = [...groupBy(list, ({ path }) => path).keys()];
  const above = directoriesOf(paths[0]).filter((directory) => paths.every((path) => path.startsWith(directory)));
  const top = above.at(-1) ?? "";
  const mostFirst = (lists) => [...lists].sort(([, a], [, b]) => b.length - a.length);
  const rows = mostFirst(groupBy(list, ({ path }) => path.slice(0, path.indexOf("/", top.length) + 1 || undefined)));
  const checks = mostFirst(groupBy(list, ({ check }) => check)).map(([check]) => check);

  // A link keeps the rest of the filter.
  const { words } = parseQuery(here.options.q ?? "");
  const link = (kind, text, path, check = here.options.check) => make(kind,
    { href: addressOf("findings", "", { ...here.options, q: [path, ...words].filter(Boolean).join(" "), check }) }, text);
  const pathLink = (path, text = path) => (path ? link("a.path", text, path) : make("span.faint", "(no file)"));
  const checkColumn = (check) => [check, "figure", ([path, own]) => {
    const some = own.filter((finding) => finding.check === check).length;
    return some > 0 && link("a", number(some), path, check);
  }, link("a", check, top, check)];
  const rare = checks.slice(MOST_COLUMNS);
  const columns = [
    ["Where", "main", ([path]) => pathLink(path)],
    ...(checks.length > 1 ? checks.slice(0, MOST_COLUMNS).map(checkColumn) : []),
    rare.length > 0 && ["other", "figure", ([, own]) => {
      const some = own.filter(({ check }) => rare.includes(check)).length;
      return some > 0 && number(some);
    }],
    [checks.length > 1 ? "all" : checks[0], "figure", ([, own]) => withBar(number(own.length), own.length / rows[0][1].length)],
  ].filter(Boolean);
  return paths.length > 1 && make("section.directories", folded("directories", "By directory", () => make("div",
    top && make("p.trail", link("a", "all", ""), above.map((directory, at) =>
      [make("span.faint", " \u203a "), pathLink(directory, directory.slice(above[at - 1]?.length))])),
    pagedTable("directory rows", rows, columns, { first: 6 })), true));
}

function findingsView() {
  if (!findings.length) return { title: "Findings", body: [lead("Findings"), make("p.empty", "No findings.")] };
  return {
    title: "Findings",
    body: [
      lead("Findings", "An error fails a lint, and a warning does not. ", make("code", "inclint explain CHECK"), " says how to mend each kind."),
      filtered({
        items: findings, noun: "finding", textOf: findingText, placesOf: (finding) => [finding, ...finding.notes],
        listOf: (key, kept) => make("div", directoryTable(kept), findingList(key, kept)),
        menus: [
          menuOf("check", "Check", "all checks", findings, ({ check }) => check),
          menuOf("severity", "Severity", "errors and warnings", findings, ({ severity }) => severity),
        ],
      }),
    ],
  };
}
