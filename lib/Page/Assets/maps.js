// The Maps view: Doxygen's maps, each with its root, its direct includes and its layout.

const nodesThatAre = (map, direct) => map.nodes.filter((node) => node.direct === direct);
const directNoun = (map) => (map.reverse ? "direct includer" : "direct include");
const rootName = ({ root }) => root.name || "a root without a name";

/** The names of some nodes, and a count of those that have none. */
function nodeNames(nodes) {
  const named = nodes.filter(({ name }) => name);
  const unnamed = nodes.length - named.length;
  return make("ul.chips",
    named.map(({ name, file }) => make("li", file ? fileLink(file, name) : make("span.path", name))),
    unnamed > 0 && make("li.faint", `${number(unnamed)} without a name`));
}

function mapFacts(map) {
  const maybe = nodesThatAre(map, "maybe").length;
  return [
    count(nodesThatAre(map, "yes").length, directNoun(map)) + (maybe ? `, and perhaps ${number(maybe)} more` : ""),
    count(map.nodes.length + 1, "node"),
  ].join("; ");
}

const mapLegend = (shown) => legend(
  ["root", "root"], ["yes", "direct"], shown.some((map) => nodesThatAre(map, "maybe").length) && ["maybe", "perhaps direct"],
  ["no", "through other files"], ["unnamed", "without a name: most often a system header"]);

function mapCard(map) {
  return make("li.map.panel",
    make("h3", make("a.path", { href: mapAddress(map) }, rootName(map))),
    make("p", make("b", mapFacts(map)), make("span.faint", ` in ${map.file}`)),
    nodeNames(nodesThatAre(map, "yes")),
    make("div.overview", mapPicture(map)));
}

function mapView(map) {
  const picture = mapPicture(map);
  const section = (direct, heading) => {
    const nodes = nodesThatAre(map, direct);
    return (nodes.length > 0 || direct === "yes") && make("section", counted(heading, nodes), nodeNames(nodes));
  };
  const frame = picture && make("div.scroll.panel", { tabindex: 0, role: "group", "aria-label": "The layout at full size" }, picture);
  return {
    title: `Map of ${rootName(map)}`,
    body: [
      lead(["Map of ", make("span.path", rootName(map))],
        make("span.path", map.file), map.assumed ? " is taken to show what " : " shows what ",
        map.reverse ? "includes its root. " : "its root includes. ",
        !map.realEdges && "It records no edges, so the arrows are only those that its layout gives away."),
      picture && [mapLegend([map]), frame],
      section("yes", map.reverse ? "Direct includers" : "Direct includes"),
      section("maybe", "Perhaps direct"),
      section("no", "Through other files"),
      findingsIn(map.file),
    ],
    // The root may be a screen or two to the right.
    arrive: () => {
      const root = picture?.querySelector(".root")?.getBoundingClientRect();
      if (root) frame.scrollLeft = (root.left + root.right - innerWidth) / 2;
    },
  };
}

function mapsView(address) {
  if (address) return mapAt.has(address) ? mapView(mapAt.get(address)) : missing("map", address, "maps");
  return {
    title: "Maps",
    body: [
      lead("Maps", "Each map is Doxygen's picture of the includes around one file, its root. Open one to see it at full size."),
      mapLegend(maps),
      filtered({
        items: maps, noun: "map", textOf: (map) => `${map.file} ${map.root.name}`,
        placesOf: ({ file, root }) => [{ path: file }, { path: root.file?.path }],
        listOf: (key, kept) => paged(key, kept, mapCard, { first: 20, list: make("ul.cards") }),
      }),
    ],
  };
}
