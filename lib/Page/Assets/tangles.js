// The Tangles view.

function tangleCard(tangle) {
  const key = `tangle ${tangles.indexOf(tangle)}`;
  // Every include of a tangle breaks the same rule, so no row says so.
  const list = (name) => paged(`${key} ${name}`, tangle[name],
    (include) => make("li", arrow(include), remarks({ ...include, violations: [], findings: include.unused && [include.unused] })), { first: 10 });
  return make("li.tangle.panel",
    make("h3", tangle.size === 1 ? "A file that includes itself" : `Tangle of ${count(tangle.size, "file")}`),
    make("div.columns",
      tanglePicture(tangle),
      make("div",
        tangle.deliberate
          ? [make("h4", "This looks deliberate"), make("p.lead", tangle.hub
            ? [fileLink(tangle.hub), " is a hub that its parts include back."]
            : "A trailing include, below its file's code, closes each cycle.")]
          : [make("h4", `Cut ${count(tangle.cuts.length, "include")} to break every cycle`), list("cuts")],
        (tangle.size > 1 || tangle.deliberate) && [make("h4", "A shortest cycle"), list("cycle")],
        tangle.includes.length > tangle.cycle.length && folded(key, `All ${count(tangle.includes.length, "include")}`, () => list("includes")))));
}

function tanglesView() {
  return {
    title: "Tangles",
    body: [
      lead("Tangles", "A tangle is a group of files that all reach each other through includes. What each of them sees depends on which was included first."),
      tangles.length
        ? paged("tangles", [...tangles].sort((a, b) => a.deliberate - b.deliberate || b.size - a.size), tangleCard, { first: 20, list: make("ul.cards") })
        : make("p.empty", data.ofMaps ? "The maps prove no cycle, though they may hide one." : "No files include each other."),
    ],
  };
}
