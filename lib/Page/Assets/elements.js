// Elements and wording. Users' text enters the page only as text nodes and as
// the values of attributes that hold no code.

/** Children are nodes, strings, arrays of them, or false; a plain object holds attributes. */
function fill(element, classes, children) {
  element.classList.add(...classes.filter(Boolean));
  for (const child of children.flat(Infinity)) {
    if (child?.constructor === Object) for (const entry of Object.entries(child)) element.setAttribute(...entry);
    else if (child) element.append(child);
  }
  return element;
}

/** An element from "tag.class". */
function make(kind, ...children) {
  const [tag, ...classes] = kind.split(".");
  return fill(document.createElement(tag), classes, children);
}

/** The same, for SVG. */
function shape(kind, ...children) {
  const [tag, ...classes] = kind.split(".");
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), classes, children);
}

const number = (value) => value.toLocaleString("en-US");
const count = (value, noun) => `${number(value)} ${noun}${value === 1 ? "" : "s"}`;
const baseName = (path) => path.slice(path.lastIndexOf("/") + 1);

function size(bytes) {
  let power = 0;
  for (; bytes >= 1024; bytes /= 1024) power++;
  return power ? `${bytes.toFixed(bytes < 100 ? 2 : 1)} ${"KMGTPE"[power - 1]}iB` : `${bytes} B`;
}

function withBar(text, part) {
  const bar = make("span.bar");
  bar.style.width = `${100 * part}%`;
  return [text, bar];
}

/** The heading of a view, and a sentence on how to read it. */
const lead = (heading, ...words) => [make("h2", { tabindex: -1 }, heading), words.length > 0 && make("p.lead", words)];

const counted = (heading, items) => make("h3", `${heading} (${number(items.length)})`);

/** A row of figures, from pairs of a value and its label. */
const facts = (...pairs) =>
  make("ul.facts", pairs.filter(Boolean).map(([value, label]) => make("li", make("b", value), " ", make("span", label))));

const legend = (...pairs) =>
  make("p.legend", pairs.filter(Boolean).map(([kind, label]) => make("span", make(`i.${kind}`), label, " ")));

const missing = (noun, name, view) => ({
  title: "Not found",
  body: lead("Not found", `This report has no ${noun} `, make("span.path", name), ". ", make("a", { href: addressOf(view) }, "See what it has.")),
});
