// Small pictures. They repeat the lists beside them, so they take no tab stops.

const shorten = (text, most) => (text.length > most ? `${text.slice(0, most - 1)}\u2026` : text);

const linked = (file, ...parts) => (file?.shown ? shape("a", { href: fileAddress(file), tabindex: -1 }, parts) : parts);

/** An arrow from one point to another, pulled towards a third. */
function wire(kind, [x1, y1], [bendX, bendY], [x2, y2]) {
  const turn = Math.atan2(y2 - bendY, x2 - bendX) * 180 / Math.PI;
  return shape(`g.wire.${kind}`,
    shape("path", { d: `M${x1},${y1} Q${bendX},${bendY} ${x2},${y2}` }),
    shape("polygon", { points: "0,0 -8,-3.5 -8,3.5", transform: `translate(${x2},${y2}) rotate(${turn})` }));
}

/** A file between those that include it and those that it includes. */
function neighboursPicture(file, includers, includeds) {
  const MOST = 8;
  const ROW = 28;
  const side = (list, endOf) => {
    // Violations and the project's own files are the last to be left out.
    const rank = (include) => (include.violations ? 0 : endOf(include)?.shown ? 1 : 2);
    const all = [...groupBy([...list].sort((a, b) => rank(a) - rank(b)), (include) => endOf(include) ?? include.name).values()];
    const drawn = all.length > MOST ? all.slice(0, MOST - 1) : all;
    const boxes = drawn.map(([include]) => {
      const end = endOf(include);
      const kind = include.violations ? "broken" : "";
      if (end?.shown) return make(`a.node.${kind}`, { href: fileAddress(end), tabindex: -1, title: end.path }, baseName(end.path));
      return make(`span.node.outside.${kind}`, { title: end?.path ?? include.name }, end ? baseName(end.path).replace(/^\(.*\)$/, "no name") : include.name);
    });
    if (all.length > MOST) boxes.push(make("span.node.rest", `${number(all.length - drawn.length)} more`));
    return boxes;
  };
  const [left, right] = [side(includers, ({ from }) => from), side(includeds, ({ to }) => to)];
  const height = ROW * Math.max(left.length, right.length);
  const fan = (boxes, outer) => shape("svg.fan", { viewBox: `0 ${-height / 2} 100 ${height}`, height, preserveAspectRatio: "none" },
    boxes.map((box, at) => {
      const y = ROW * (at - (boxes.length - 1) / 2);
      return shape(`path.${box.matches(".broken") ? "broken" : ""}`, { d: `M${outer},${y} C50,${y} 50,0 ${100 - outer},0` });
    }));
  return height > 0 && make("figure.panel",
    make("div.neighbours", { role: "img", "aria-label": `The neighbours of ${file.path}` },
      make("div.before", left), fan(left, 0), make("b.node.centre", baseName(file.path)), fan(right, 100), make("div.after", right)),
    make("figcaption", "Each file includes those to its right."));
}

/** The files of a tangle that fit in a picture: its shortest cycle, then what is nearest. */
function ringOf(tangle, most) {
  const ring = new Set(tangle.cycle.map(({ from }) => from));
  const leaving = groupBy(tangle.includes, ({ from }) => from);
  for (const file of ring) for (const { to } of leaving.get(file) ?? []) if (ring.size < most) ring.add(to);
  return [...ring].slice(0, most);
}

/** A tangle's files round an ellipse, with their names outside it. */
function tanglePicture(tangle) {
  const ring = ringOf(tangle, 14);
  const half = Math.ceil(ring.length / 2);
  const radius = Math.max(45, 17 * half);
  const across = Math.max(70, radius);
  const points = new Map(ring.map((file, at) => {
    // Up the left and down the right, evenly in height so that no names collide.
    const [sign, place, rows] = at < half ? [-1, at, half] : [1, at - half, ring.length - half];
    const y = sign * ((2 * place + 1) / rows - 1);
    return [file, [sign * across * Math.sqrt(1 - y * y), y * radius]];
  }));
  const towards = ([x, y], [toX, toY]) => {
    const part = 8 / Math.hypot(toX - x, toY - y);
    return [x + (toX - x) * part, y + (toY - y) * part];
  };
  const cuts = new Set(tangle.cuts);
  const wires = tangle.includes.filter(({ from, to }) => points.has(from) && points.has(to)).map((include) => {
    const [[x1, y1], [x2, y2]] = [points.get(include.from), points.get(include.to)];
    const kind = cuts.has(include) ? "cut" : "";
    if (include.from === include.to) return wire(kind, [x1 - 5, y1 - 6], [x1 - 5, y1 - 70], [x1 + 5, y1 - 6]);
    const bend = [(x1 + x2) / 2 + (y2 - y1) / 7, (y1 + y2) / 2 - (x2 - x1) / 7];
    return wire(kind, towards([x1, y1], bend), bend, towards([x2, y2], bend));
  });
  const label = (file) => shorten(baseName(file.path), 26);
  const reach = (sign) => Math.max(20, ...[...points].map(([file, [x]]) => (sign * x > 0 ? across + 20 + 7.3 * label(file).length : 0)));
  const width = reach(-1) + reach(1);
  const dots = [...points].map(([file, [x, y]]) => linked(file,
    shape("circle", { cx: x, cy: y, r: 5 }),
    shape("text", { x: x + Math.sign(x) * 11, y, "text-anchor": x < 0 ? "end" : "start" },
      label(file), shape("title", file.path))));
  return make("figure",
    shape("svg.ring", {
      viewBox: `${-reach(-1)} ${-radius - 10} ${width} ${2 * radius + 20}`, width: 1.1 * width,
      role: "img", "aria-label": `A tangle of ${count(tangle.size, "file")}`,
    }, wires, dots),
    make("figcaption", ring.length < tangle.size && `${ring.length} of the ${number(tangle.size)} files. `, cuts.size > 0 && "A dashed arrow is an include to cut."));
}

/** The boxes of a map that can be drawn. The older dialects leave the root's out. */
function boxesOf({ root, nodes }) {
  const boxes = new Map([root, ...nodes].filter((node) => node.right).map((node) => [node, node]));
  if (boxes.has(root) || !boxes.size) return boxes;
  const { left, top, right } = extentOf([...boxes.values()]);
  const reach = 4 * root.name.length + 20;
  return boxes.set(root, { left: (left + right) / 2 - reach, right: (left + right) / 2 + reach, top: top - 75, bottom: top - 48 });
}

const extentOf = (boxes) => boxes.reduce((all, box) => ({
  left: Math.min(all.left, box.left), top: Math.min(all.top, box.top),
  right: Math.max(all.right, box.right), bottom: Math.max(all.bottom, box.bottom),
}));

/** A map as Graphviz laid it out, with the edges that it records or gives away. */
function mapPicture(map) {
  const boxes = boxesOf(map);
  if (!boxes.size) return null;
  const wires = map.edges.filter(([from, to]) => from !== to && boxes.has(from) && boxes.has(to)).map((ends) => {
    const [from, to] = ends.map((node) => boxes.get(node));
    const down = from.top < to.top;
    const start = [(from.left + from.right) / 2, down ? from.bottom : from.top];
    const end = [(to.left + to.right) / 2, down ? to.top : to.bottom];
    return wire(ends.includes(map.root) ? "first" : "", start, [end[0], start[1] + (end[1] - start[1]) / 4], end);
  });
  const drawn = [...boxes].map(([node, { left, top, right, bottom }]) => {
    const room = right - left - 8;
    const fits = (text) => text.length * 7 <= room;
    const label = fits(node.name) ? node.name : baseName(node.name);
    const kind = node === map.root ? "root" : node.direct;
    return linked(node.file, shape(`g.box.${kind}.${node.name ? "" : "unnamed"}`,
      shape("title", node.name || `${node.id}, without a name`),
      shape("rect", { x: left, y: top, width: right - left, height: bottom - top, rx: 4 }),
      shape("text", { x: (left + right) / 2, y: (top + bottom) / 2 },
        !fits(label) && room > 0 && { textLength: room, lengthAdjust: "spacingAndGlyphs" }, label)));
  });
  const { left, top, right, bottom } = extentOf([...boxes.values()]);
  const [width, height] = [right - left + 16, bottom - top + 16];
  return shape("svg.layout", { viewBox: `${left - 8} ${top - 8} ${width} ${height}`, width, height, role: "img", "aria-label": `The layout of ${map.file}` },
    wires, drawn);
}
