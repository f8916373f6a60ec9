// The advice on precompiled headers, which opens the Cost view.

const targetName = ({ target, isCMake, isCxx }) => [!isCMake && "the flags of ", make("span.path", target), !isCxx && " (C)"];

function targetRow(plan) {
  const { users, skipped, headers, saved, read } = plan;
  const key = `target ${data.precompiled.indexOf(plan)}`;
  const summary = [targetName(plan), `: ${count(headers.length, "header")} in ${number(users)} of ${count(users + skipped.length, "unit")}, `,
    `to save about ${size(saved)} of ${size(read)}`];
  return make("li", folded(key, summary, () => make("div.columns",
    pagedTable(`${key} headers`, headers, [
      ["Header", "main", ({ name }) => make("span.path", name)],
      ["Read by", "figure", ({ units }) => count(units, "unit")],
      ["Adds", "figure", ({ bytes }) => size(bytes)],
    ], { first: 15 }),
    skipped.length > 0 && make("div.skipped", make("h4", "Compiled without it"),
      paged(`${key} skipped`, skipped, ({ file, reason }) => make("li", fileLink(files[file]), make("span.faint", ` because ${reason}`)), { first: 10 })))));
}

function precompiledPanel() {
  const plans = data.precompiled;
  if (!plans.length)
    return make("p.lead.precompiled", "The system's headers often weigh most. A report of the whole project with ", make("code", "-p BUILD_DIR"),
      " proposes precompiled headers for them.");
  const paying = plans.filter(({ headers }) => headers.length);
  const sum = (measure) => size(plans.reduce((all, plan) => all + plan[measure], 0));
  const isCMake = paying.some((plan) => plan.isCMake);
  return make("section.precompiled.panel",
    make("h3", paying.length ? `Precompiled headers would save about ${sum("saved")} of ${sum("read")}` : "No precompiled header is proposed"),
    paying.length > 0 && [
      make("p.lead", make("code", `inclint cost --pch${isCMake ? " -o pch.cmake" : ""}`), ", given this report's compile commands, has the compiler check each unit, and ",
        isCMake ? "writes code to include() at the end of the top CMakeLists.txt." : "prints the header and the flags.",
        " The compiler has not checked what is shown here, so the units that it skips may differ."),
      paged("targets", paying, targetRow, { first: 5 }),
    ],
    [...groupBy(plans.filter(({ headers }) => !headers.length), ({ whyNone }) => whyNone)].map(([reason, some]) =>
      folded(`none ${reason}`, `None for ${count(some.length, "target")}, because ${reason}`,
        () => paged(`targets ${reason}`, some, (plan) => make("li", targetName(plan)), { list: make("ul.chips") }))));
}
