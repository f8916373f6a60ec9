// The Files view: all files, and each one's neighbours.

const directOnly = (list) => list.filter(({ direct }) => direct === "yes");

/** One side of a file. What a map shows to be further off is listed apart. */
function neighbourLists(kind, list, headings, end) {
  const byDirectness = groupBy(list, ({ direct }) => direct);
  return make("div", Object.entries(headings).map(([direct, heading]) => {
    const some = byDirectness.get(direct) ?? [];
    return (some.length > 0 || direct === "yes") && make(`section.${direct === "yes" ? kind : "further"}`, counted(heading, some),
      paged(heading, some, (include) => make("li", end(include), remarks(include, false))));
  }));
}

function fileView(file) {
  const own = maps.filter(({ root }) => root.file === file);
  const lineOf = ({ site, line }) => site === file && make("span.path.faint.line", `${line}: `);
  return {
    title: file.path,
    body: [
      lead(make("span.path", file.path)),
      own.map((map) => make("p.lead", "The root of the map ", make("a.path", { href: mapAddress(map) }, map.file))),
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
          { yes: "Includes", maybe: "Reaches, perhaps directly", no: "Reaches through other files" }, (include) => [lineOf(include), included(include)])),
      findingsIn(file.path),
    ],
  };
}

function filesView(address) {
  if (address) return fileAt.has(address) ? fileView(fileAt.get(address)) : missing("file", address, "files");
  const most = (value, label, measure) => ({
    value, label, apply: (kept) => kept.map((file) => [measure(file), file]).sort(([a], [b]) => b - a).map(([, file]) => file),
  });
  const [includeCount, includerCount] = [(file) => directOnly(file.includes).length, (file) => directOnly(file.includers).length];
  const columns = [
    ["File", "main", (file) => fileLink(file, file.address)],
    ["Includes", "figure", (file) => number(includeCount(file))],
    ["Included by", "figure", (file) => number(includerCount(file))],
    sized && ["Size", "figure", (file) => size(file.bytes)],
  ].filter(Boolean);
  const choices = [
    { value: "", label: "by name", apply: (kept) => kept.sort((a, b) => (a.path < b.path ? -1 : 1)) },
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
        items: shownFiles, noun: "file", textOf: (file) => file.address,
        tidy: (word) => word.replace(/(:\d+)+:?$/, ""), // A pasted place finds its file.
        listOf: (key, kept) => pagedTable(key, kept, columns),
        menu: { option: "sort", label: "Order", choices },
      }),
    ],
  };
}
