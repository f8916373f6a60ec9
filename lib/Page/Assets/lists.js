// Long lists: built a page at a time, filtered, and folded away. `key` tells a
// list from the others of its view, for the history.

/**
 * Fills `list`, which is in `frame`, with rows for the first items, and offers
 * more. The view opens at the row of the item `start`, if the list has it.
 */
function paged(key, items, row, { first = 100, start, list = make("ul.rows"), frame = list } = {}) {
  const more = make("button", "Show more");
  const status = make("span.faint");
  const footer = make("p.more", more, " ", status);
  const showUpTo = (end) => {
    for (const item of items.slice(list.children.length, end)) list.append(row(item));
    status.textContent = `${number(list.children.length)} of ${number(items.length)} shown`;
    footer.hidden = list.children.length === items.length;
  };
  more.onclick = () => {
    const shown = list.children.length;
    showUpTo(here.unfolded[key] = shown + Math.max(100, shown));
    // The button moves on or goes, and the reader's place is the first new row.
    Object.assign(list.children[shown], { tabIndex: -1 }).focus({ preventScroll: true });
    remember();
  };
  const startAt = items.indexOf(start);
  if (startAt >= first) first = startAt + 10;
  showUpTo(here.unfolded[key] ?? first);
  if (startAt >= 0) fill(list.children[startAt], ["opened"], [{ tabindex: -1, "data-start": "" }]);
  // Each row that may have had the focus can take it again.
  for (let at = first; at < list.children.length; at += Math.max(100, at)) list.children[at].tabIndex = -1;
  return make("div", frame, footer);
}

/** A paged table. A column is a name, a class, a function from an item to its cell, and perhaps a heading. */
function pagedTable(key, items, columns, options = {}) {
  const list = make("tbody");
  const headings = columns.map(([name, kind, , heading = name]) => make(`th.${kind}`, { scope: "col" }, heading));
  const row = (item) => make("tr", columns.map(([name, kind, cell]) => make(`td.${kind}`, { "data-label": name }, cell(item))));
  return paged(key, items, row, { ...options, list, frame: make("table.list", make("thead", make("tr", headings)), list) });
}

/** A menu with a choice for each name that `nameOf` gives the items. */
const menuOf = (option, label, all, items, nameOf) => ({
  option, label,
  choices: [{ value: "", label: all },
    ...[...groupBy(items, nameOf).keys()].sort().map((value) => ({ value, label: value, keeps: (item) => nameOf(item) === value }))],
});

/**
 * A search box, and what `listOf` makes of the items that it finds; search.js
 * explains `textOf` and `placesOf`. Each of `menus` has choices with a value, a
 * label, and either a test that `keeps` items or a way to `sort` them.
 */
function filtered({ items, noun, textOf, placesOf, listOf, menus = [] }) {
  const box = make("input", { type: "search", placeholder: "Words, a directory/, or a pasted row", "aria-label": `Filter ${noun}s`, spellcheck: false });
  const selects = menus.map(({ option, label, choices }) =>
    make("select", { name: option, "aria-label": label }, choices.map((choice) => make("option", { value: choice.value }, choice.label))));
  const status = make("p.faint.status", { role: "status" });
  const results = make("div");
  const search = searcher(items, textOf, placesOf);
  const update = () => {
    const found = search(box.value);
    const chosen = menus.map(({ choices }, at) => choices[selects[at].selectedIndex]);
    const keptBy = (choices) => found.filter((item) => choices.every(({ keeps }) => !keeps || keeps(item)));
    // A choice says how many it would keep.
    menus.forEach(({ choices }, at) => {
      const rest = keptBy(chosen.filter((_, other) => other !== at));
      choices.forEach(({ label, keeps }, row) => keeps && (selects[at].options[row].text = `${label} (${number(rest.filter(keeps).length)})`));
    });
    const kept = chosen.reduce((list, { sort }) => sort?.(list) ?? list, keptBy(chosen));
    status.textContent = `${number(kept.length)} of ${count(items.length, noun)}`;
    results.replaceChildren(kept.length ? listOf(noun, kept) : make("p.empty", `No ${noun} matches.`));
  };
  box.value = here.options.q ?? "";
  menus.forEach(({ option, choices }, at) =>
    selects[at].selectedIndex = Math.max(0, choices.findIndex(({ value }) => value === here.options[option])));
  const controls = make("div.controls", box, selects, status);
  controls.oninput = () => {
    delete here.unfolded[noun];
    setOptions({ q: box.value, ...Object.fromEntries(selects.map(({ name, value }) => [name, value])) });
    update();
  };
  update();
  return [controls, results];
}

/** Details whose contents are built when they are first opened. */
function folded(key, summary, contents, open = false) {
  const details = make("details", make("summary", summary));
  const build = () => details.open && details.children.length === 1 && details.append(contents());
  details.open = here.unfolded[key] ?? open;
  build();
  details.ontoggle = () => {
    if (details.open === (here.unfolded[key] ?? open)) return;
    here.unfolded[key] = details.open;
    build();
    remember();
  };
  return details;
}
