// What a filter finds. A query is words, of which one may name a place: a file
// or a directory, as this page, a shell or any of inclint's tables spells it.
//
//   db/ unused                     what is under db/, and has the word
//   /src/rocksdb/db/log.h          what is in that file
//   db/log.h:9:10: warning: ...    of what is on that line, the most alike

const directoriesOf = (path) => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1));

let knownPaths;
/** Every file of the report, and every directory with its slash. */
function allPaths() {
  if (knownPaths) return knownPaths;
  const all = new Set([...files.map(({ path }) => path), ...maps.map(({ file }) => file), ...findingsByPath.keys()]);
  for (const path of [...all]) for (const directory of directoriesOf(path)) all.add(directory);
  return knownPaths = [...all];
}

/** Splits at blanks, but for those within a known path. */
function wordsOf(query) {
  const spaced = allPaths().filter((path) => path.includes(" ") && query.includes(path)).sort((a, b) => b.length - a.length);
  return spaced.reduce((text, path) => text.replaceAll(path, () => path.replaceAll(" ", "\0")), query)
    .split(/\s+/).filter(Boolean).map((word) => word.replaceAll("\0", " "));
}

/** The known paths that `name` may mean, by the first rule that gives any. */
function pathsMeant(name, isText) {
  const top = data.root === "." ? "" : `${data.root}/`;
  const isPath = name.includes("/");
  const spellings = (text) => (isPath ? [text, `${text}/`] : [text]);
  name = name.replace(/^(\.\/)+/, "");
  const lower = name.toLowerCase();
  const rules = [
    ...[name, top + name].map((whole) => [whole, isPath && `${whole}/`]).map((wanted) => (path) => wanted.includes(path)),
    (path) => spellings(lower).includes(path.toLowerCase()),
    // It may be half typed, or start in another directory.
    (path) => isPath && [name, top + name].some((start) => path.startsWith(start)),
    (path) => spellings(`/${lower}`).some((tail) => `/${path.toLowerCase()}`.endsWith(tail)),
  ];
  for (const rule of rules) {
    const meant = allPaths().filter(rule);
    if (meant.length) return meant;
  }
  // It may be from further up, or from another checkout.
  const tails = isText() ? [] : directoriesOf(name).flatMap((head) => spellings(name.slice(head.length)));
  return tails.flatMap((tail) => [tail, top + tail]).filter((tail) => tail && allPaths().includes(tail)).slice(0, 1);
}

/** Takes a query apart. `isText` tells whether some row has a word in its text. */
function parseQuery(query, isText = () => false) {
  const words = wordsOf(query.replace(/In file included from \S+:\s+(?=\S)/g, ""));
  const places = words.map((word, at) => {
    const [, name, line, column] = word.replaceAll("\\", "/").match(/^(.*?)(?:[:(](\d+)(?:[:,](\d+))?\)?)?:?$/s);
    return { at, name, line: Number(line ?? 0), column: Number(column ?? 0) };
  }).filter(({ name, line }) => name && (line || /[./]/.test(name)));
  // A row of a table starts with its figures, which this page may round otherwise.
  const isFigure = (word) => /^([\d.,]+%?|([KMGT]i)?B|m?s)$/.test(word);
  const hasFigures = words.length > 2 && words.slice(0, 2).every(isFigure);
  for (const place of [...places.filter(({ line }) => line), ...places.filter(({ line }) => !line)]) {
    const paths = pathsMeant(place.name, () => !place.line && isText(words[place.at]));
    const isRow = place.line > 0 || hasFigures;
    if (paths.length) return { words: words.filter((_, at) => at !== place.at), place: { ...place, paths: new Set(paths), isRow } };
  }
  return { words: hasFigures ? words.filter((word) => !isFigure(word)) : words };
}

/** A severity is matched as such, and not within `error_handler.h`. No other text has a line break. */
const severityMark = (severity) => `\n${severity}`;
const tidyWord = (word) => word.toLowerCase().replace(/^(error|warning):?$/, (_, severity) => severityMark(severity)).replace(/^(\[?)(-werror,)?-w(?=\w)/, "$1");

/**
 * A function from a query to the items that it finds. `placesOf` gives an item's
 * own path and line, and then those that it mentions, which count only if no
 * item's own does.
 */
function searcher(items, textOf, placesOf) {
  let texts;
  return (query) => {
    if (!query.trim()) return items;
    texts ??= new Map(items.map((item) => [item, textOf(item).toLowerCase()]));
    const parsed = parseQuery(query, (word) => items.some((item) => texts.get(item).includes(word.toLowerCase())));
    const [place, words] = [parsed.place, parsed.words.map(tidyWord)];
    const hasAll = (item) => words.every((word) => texts.get(item).includes(word));
    if (!place) return items.filter(hasAll);

    const within = new Set(allPaths().filter((path) => [path, ...directoriesOf(path)].some((each) => place.paths.has(each))));
    const isHere = ({ path, line }, index) => {
      if (place.line) return place.paths.has(path) && (line === place.line || (!line && !index));
      // A directory holds no finding for the sake of a note.
      return !index || line === undefined ? within.has(path) : place.paths.has(path) && !line;
    };
    const ranked = items.flatMap((item) => {
      const places = placesOf(item);
      const index = places.findIndex(isHere);
      if (index < 0 || !(place.isRow || hasAll(item))) return [];
      const likeness = words.filter((word) => texts.get(item).includes(word)).length
        + ["line", "column"].filter((part) => place[part] > 0 && places[index][part] === place[part]).length;
      return [{ item, rank: 2 * likeness + (index === 0) }];
    });
    const best = ranked.reduce((most, { rank }) => Math.max(most, rank), 0);
    return ranked.filter(({ rank }) => rank === best).map(({ item }) => item);
  };
}
