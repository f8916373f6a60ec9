// The Findings view.

/** A finding as this page and the terminal spell it, so that a piece of either finds it. */
function findingText({ check, severity, remarks: [first, ...notes] }) {
  return [
    `${placeText(first)}: ${severity}: ${first.message} [${check}] [-W${check}] [-Werror,-W${check}] ${first.source}`,
    ...notes.map((note) => `${placeText(note)}: note: ${note.message}`),
  ].join(" ");
}

function findingsView() {
  if (!findings.length) return { title: "Findings", body: [lead("Findings"), make("p.empty", "No findings.")] };
  const choices = [...groupBy(findings, ({ check }) => check)].sort(([a], [b]) => a.localeCompare(b)).map(([value, list]) => ({
    value, label: `${value} (${number(list.length)})`, apply: (kept) => kept.filter(({ check }) => check === value),
  }));
  return {
    title: "Findings",
    body: [
      lead("Findings", "An error fails a lint, and a warning does not. ", make("code", "inclint explain CHECK"), " says how to mend each kind."),
      filtered({
        items: findings, noun: "finding", textOf: findingText, listOf: findingList,
        menu: { option: "check", label: "Check", choices: [{ value: "", label: "all checks" }, ...choices] },
      }),
    ],
  };
}
