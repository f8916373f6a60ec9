// The Matrix view: the includes between layers, components or directories.

const order = data.order.map((id) => groups[id]);
const cells = new Map([...groupBy(shownIncludes.filter(({ to }) => to), ({ from }) => from.group)]
  .map(([group, list]) => [group, groupBy(list, ({ to }) => to.group)]));

const between = (from, to) => cells.get(from)?.get(to) ?? [];
const pairAddress = (from, to) => addressOf("matrix", "", { from: from.name, to: to.name });

function cellKind(from, to) {
  if (between(from, to).some(({ violations }) => violations)) return "offending";
  if (from === to) return "self";
  const against = data.grouping === "layers" ? to.level >= 0 && to.level <= from.level : order.indexOf(to) < order.indexOf(from);
  return against ? "upward" : "used";
}

function matrixCell(from, to, chosen) {
  const behind = between(from, to);
  if (!behind.length) return make(from === to ? "td.self" : "td");
  const broken = behind.filter(({ violations }) => violations).length;
  const words = `${from.name} \u2192 ${to.name}: ${count(behind.length, "include")}${broken ? `, ${count(broken, "violation")}` : ""}`;
  const mark = chosen.from === from && chosen.to === to ? "chosen" : chosen.from === to && chosen.to === from ? "mirror" : "";
  return make(`td.${cellKind(from, to)}.${mark}`,
    make("a", { href: pairAddress(from, to), tabindex: -1, title: words, "aria-label": words }, String(behind.length)));
}

/** Makes the cells one tab stop, within which the arrow keys move. */
function steer(table) {
  const links = [...table.querySelectorAll("td a")];
  let stop = table.querySelector(".chosen a") ?? links[0];
  if (!stop) return;
  stop.tabIndex = 0;
  table.addEventListener("focusin", ({ target }) => {
    stop.tabIndex = -1;
    (stop = target).tabIndex = 0;
  });
  table.onkeydown = (event) => {
    const { cellIndex, parentNode } = stop.parentNode;
    const row = [...parentNode.querySelectorAll("a")];
    const column = links.filter((link) => link.parentNode.cellIndex === cellIndex);
    const step = (list, by) => list[list.indexOf(stop) + by] ?? stop;
    // Left and right run on into the next row, or a lone cell would be out of reach.
    const next = {
      ArrowLeft: step(links, -1), ArrowRight: step(links, 1), ArrowUp: step(column, -1), ArrowDown: step(column, 1),
      Home: row[0], End: row.at(-1),
    }[event.key];
    if (!next || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    next.focus({ preventScroll: true });
    next.scrollIntoView({ block: "nearest", inline: "nearest" });
  };
}

function matrixTable(chosen) {
  // A long name loses its start, as its end is what tells it from its neighbours.
  const heading = (scope, { name }) => make("th", { scope, title: name }, make("span", make("bdi", name)));
  const table = make("table.matrix",
    make("thead", make("tr", make("th.corner", "row includes column"), order.map((group) => heading("col", group)))),
    make("tbody", order.map((from) => make("tr", heading("row", from), order.map((to) => matrixCell(from, to, chosen))))));
  steer(table);
  return make("div.scroll.grid", table);
}

// Sticky headings hold to the matrix's own box, whose top may have left the window.
addEventListener("scroll", () => {
  const grid = document.querySelector(".grid");
  grid?.style.setProperty("--hidden", `${Math.max(0, -grid.getBoundingClientRect().top)}px`);
});

function direction(key, from, to, attributes) {
  const list = [...between(from, to)].sort((a, b) => !a.violations - !b.violations);
  return make("section",
    make("h3", attributes, `${from.name} \u2192 ${to.name}: ${count(list.length, "include")}`),
    list.length ? includeList(key, list, { first: 25 }) : make("p.faint", "None goes this way."));
}

/** The groups that include each other, with the way that has fewer includes first. */
function mutualPairs() {
  return order.flatMap((a, at) => order.slice(0, at).map((b) => (between(a, b).length <= between(b, a).length ? [a, b] : [b, a])))
    .map(([from, to]) => ({ from, to, fewer: between(from, to).length, more: between(to, from).length }))
    .filter(({ fewer }) => fewer)
    .sort((a, b) => b.fewer - a.fewer);
}

function pairsTable(pairs, attributes) {
  return make("section.pairs", make("h3", attributes, `Pairs that depend on each other (${number(pairs.length)})`),
    pairs.length ? [
      make("p.lead", "Neither of a pair can be built or reused without the other. The way with fewer includes is usually the one to cut."),
      pagedTable("pairs", pairs, [
        ["Pair", "main", ({ from, to }) => make("a.path", { href: pairAddress(from, to) }, `${from.name} \u21c4 ${to.name}`)],
        ["Includes \u2192", "figure", ({ fewer }) => number(fewer)],
        ["Includes \u2190", "figure", ({ more }) => number(more)],
      ], { first: 25 }),
    ] : make("p.faint", "None."));
}

function matrixView(subject, options) {
  if (!order.length) return { title: "Matrix", body: [lead("Matrix"), make("p.empty", "There is no file of the project's own to put in it.")] };
  const [from, to] = [options.from, options.to].map((name) => order.find((group) => group.name === name));
  if ((options.from || options.to) && !(from && to)) return missing("row called", (from ? options.to : options.from) ?? "", "matrix");
  const origin = data.grouping === "layers" ? "The layers, top first" : `The ${data.grouping}, in the order that fewest includes go against`;
  const pairs = mutualPairs();
  const start = { tabindex: -1, "data-start": "" };
  return {
    title: from ? `${from.name} and ${to.name}` : "Matrix",
    body: [
      lead("Matrix", `${origin}. A cell counts the includes from its row to its column`, data.ofMaps && ", direct or not",
        ". Click one, or use the arrow keys and Enter, to list both directions. ",
        pairs.length > 0 && make("a", { href: addressOf("matrix", "pairs") },
          `${count(pairs.length, "pair")} ${pairs.length === 1 ? "depends" : "depend"} on each other.`)),
      legend(["used", "with the order"], ["upward", "against the order"], ["offending", "has violations"], ["self", "within one"]),
      matrixTable({ from, to }),
      from && make("div.target.columns.panel",
        direction("there", from, to, start), from !== to && direction("back", to, from)),
      pairsTable(pairs, subject === "pairs" && start),
    ],
    arrive: () => document.querySelector(".chosen")?.scrollIntoView({ block: "center", inline: "center" }),
  };
}
