// Turns the rows that Page/PageData.cpp and CostData.cpp write into objects that refer to each other.

const data = JSON.parse(document.getElementById("data").textContent);
const { strings } = data;
/** Maps without their sources have no sizes. */
const sized = data.cost.bytes > 0;

/** The items that share a key, by key. */
function groupBy(items, keyOf) {
  const lists = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!lists.has(key)) lists.set(key, []);
    lists.get(key).push(item);
  }
  return lists;
}

const groups = data.groups.map(([name, level]) => ({ name, level }));

const files = data.files.map(([path, group, shown, bytes, units, reachedBytes]) => ({
  path, group: groups[group], shown, bytes, units, reachedBytes,
  includes: [], includers: [],
}));

/** `direct` is "yes" but for a map's word that one file reaches another. */
const DIRECTNESS = ["no", "maybe", "yes"];
const includes = data.includes.map(([from, to, line, remark = 0, name = 0, site = from, direct = 2]) =>
  from === undefined ? null : {
    from: files[from], to: files[to], site: files[site], line,
    remark: strings[remark], name: strings[name], direct: DIRECTNESS[direct],
  });
const shownIncludes = includes.filter(Boolean);
for (const include of shownIncludes) {
  include.from.includes.push(include);
  include.to?.includers.push(include);
}
for (const [check, message, rule, ...hops] of data.violations)
  for (const hop of hops)
    if (includes[hop]) (includes[hop].violations ??= []).push({ check, message, rule });

/** An edit is a list of hunks. Each line of one starts with " ", "-" or "+". */
const readEdit = (hunks) => hunks.map(([path, line, ...lines]) => ({ path: strings[path], line, lines: lines.map((id) => strings[id]) }));

const findings = data.findings.map(([check, severity, edit, ...remarks]) => {
  const [first, ...notes] = remarks.map(([path, line, column, message, source]) =>
    ({ path: strings[path], line, column, message: strings[message], source: strings[source] }));
  return { check: strings[check], severity: strings[severity], ...first, notes, edit: readEdit(edit) };
});
const findingsByPath = groupBy(findings, ({ path }) => path);
const findingsOf = (path) => findingsByPath.get(path) ?? [];

const costlyLines = data.cost.lines.map(({ include, payers, users = [], edit = [], ...line }) => {
  // Each payer is written as its distance from the one before.
  let id = 0;
  return includes[include].cost = {
    ...line, include: includes[include], edit: readEdit(edit), payers: payers.map((step) => files[id += step]),
    users: users.map(([file, firstUse, source, nameCount, ...names]) =>
      ({ file: files[file], firstUse, source: strings[source], nameCount, names: names.map((name) => strings[name]) })),
  };
});

// An include knows the findings on its line, and they know it.
for (const { path, includes: own } of files) {
  const byLine = groupBy(findingsOf(path), ({ line }) => line);
  for (const include of own.filter(({ from, site }) => from === site)) {
    include.findings = byLine.get(include.line);
    for (const finding of include.findings ?? []) finding.include = include;
    include.unused = include.findings?.find(({ check }) => check === "unused-include");
  }
}

const tangles = data.tangles.map((tangle) => ({
  size: tangle.files,
  includes: tangle.includes.map((id) => includes[id]),
  cycle: tangle.cycle.map((id) => includes[id]),
  cuts: tangle.deliberate ? [] : tangle.cuts.map((id) => includes[id]),
  deliberate: tangle.deliberate,
  hub: files[tangle.hub],
}));

const maps = data.maps.map(({ nodes, edges, ...map }) => {
  const boxes = nodes.map(([name, id, file, direct, left, top, right, bottom]) =>
    ({ name: strings[name], id: strings[id], file: files[file], direct: DIRECTNESS[direct], left, top, right, bottom }));
  return { ...map, root: boxes[0], nodes: boxes.slice(1), edges: edges.map((ends) => ends.map((end) => boxes[end])) };
});

/**
 * Gives each item an address that outlives the report: its name, and for
 * namesakes what `detailOf` adds. Returns the items by address.
 */
function addressAll(items, nameOf, detailOf) {
  const byAddress = new Map();
  for (const [name, namesakes] of groupBy(items, nameOf))
    for (const item of namesakes) {
      item.address = namesakes.length > 1 ? `${name} (${detailOf(item)})` : name;
      while (byAddress.has(item.address)) item.address += "'";
      byAddress.set(item.address, item);
    }
  return byAddress;
}

const shownFiles = files.filter((file) => file.shown);
const fileAt = addressAll(shownFiles, (file) => file.path, (file) => (file.includes[0] ?? file.includers[0])?.site.path);
const mapAt = addressAll(maps, (map) => map.file, (map) => `${map.reverse ? "to" : "from"} ${map.root.name}`);
