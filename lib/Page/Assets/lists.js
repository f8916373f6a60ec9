// Long lists: built a page at a time, filtered, and folded away. `key` tells a
// list from the others of its view, for the history.

/** Fills `list`, which is in `frame`, with rows for the first items, and offers more. */
function paged(key, items, row, { first = 100, list = make("ul.rows"), frame = list } = {}) {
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
  showUpTo(here.unfolded[key] ?? first);
  // Each row that may have had the focus can take it again.
  for (let at = first; at < list.children.length; at += Math.max(100, at)) list.children[at].tabIndex = -1;
  return make("div", frame, footer);
}

/** A paged table. A column is a heading, a class, and a function from an item to its cell. */
function pagedTable(key, items, columns, options = {}) {
  const list = make("tbody");
  const headings = columns.map(([heading, kind]) => make(`th.${kind}`, { scope: "col" }, heading));
  const row = (item) => make("tr", columns.map(([heading, kind, cell]) => make(`td.${kind}`, { "data-label": heading }, cell(item))));
  return paged(key, items, row, { ...options, list, frame: make("table.list", make("thead", make("tr", headings)), list) });
}

/**
 * A search box, and what `listOf` makes of the items whose text has every word in
 * it. `menu` adds choices, each with a value, a label and a change to the list.
 */
function filtered({ items, noun, textOf, listOf, menu, tidy = (word) => word }) {
  const box = make("input", { type: "search", placeholder: `Filter ${noun}s`, "aria-label": `Filter ${noun}s`, spellcheck: false });
  const select = menu && make("select", { "aria-label": menu.label },
    menu.choices.map(({ value, label }) => make("option", { value }, label)));
  const status = make("p.faint.status", { role: "status" });
  const results = make("div");
  const texts = items.map((item) => textOf(item).toLowerCase());
  const update = () => {
    const words = box.value.toLowerCase().split(/\s+/).map(tidy);
    let kept = items.filter((_, at) => words.every((word) => texts[at].includes(word)));
    kept = (menu && menu.choices[select.selectedIndex].apply?.(kept)) || kept;
    status.textContent = `${number(kept.length)} of ${count(items.length, noun)}`;
    results.replaceChildren(kept.length ? listOf(noun, kept) : make("p.empty", `No ${noun} matches.`));
  };
  box.value = here.options.q ?? "";
  if (menu) select.selectedIndex = Math.max(0, menu.choices.findIndex(({ value }) => value === here.options[menu.option]));
  const controls = make("div.controls", box, select, status);
  controls.oninput = () => {
    delete here.unfolded[noun];
    update();
    setOptions({ q: box.value, ...(menu && { [menu.option]: select.value }) });
  };
  update();
  return [controls, results];
}

/** Details whose contents are built when they are first opened. */
function folded(key, summary, contents) {
  const details = make("details", make("summary", summary));
  const build = () => details.open && details.children.length === 1 && details.append(contents());
  details.open = Boolean(here.unfolded[key]);
  build();
  details.ontoggle = () => {
    if (details.open === Boolean(here.unfolded[key])) return;
    here.unfolded[key] = details.open;
    build();
    remember();
  };
  return details;
}
