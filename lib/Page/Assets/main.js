// Shows the view that the address names. A view is a function from the subject
// and the options of an address to a title and a body.

const tabs = [
  { name: "findings", label: "Findings", view: findingsView, total: findings.length },
  maps.length > 0 && { name: "maps", label: "Maps", view: mapsView, total: maps.length },
  { name: "matrix", label: "Matrix", view: matrixView },
  { name: "tangles", label: "Tangles", view: tanglesView, total: tangles.length },
  { name: "cost", label: "Cost", view: costView },
  { name: "files", label: "Files", view: filesView },
].filter(Boolean);

function show(isFirst) {
  readAddress();
  const tab = tabs.find(({ name }) => name === here.view) ?? tabs[data.ofMaps ? 1 : 0];
  here.view = tab.name;
  for (const { link } of tabs) link.ariaCurrent = link === tab.link ? "page" : null;
  const { title, body, arrive } = tab.view(here.subject, here.options);
  document.title = `${title} \u00b7 ${data.project} \u00b7 inclint`;
  document.querySelector("main").replaceChildren(make("div", body));
  if (restore()) return;
  scrollTo(0, 0);
  arrive?.();
  // The link that was followed is gone, unless it is a tab, and with it the focus.
  const start = document.querySelector("[data-start]");
  if (start || !(isFirst || document.activeElement.closest("nav")))
    (start ?? document.querySelector("h2")).focus({ preventScroll: true });
  start?.scrollIntoView();
  remember();
}

for (const tab of tabs)
  tab.link = make("a", { href: addressOf(tab.name) }, tab.label, tab.total > 0 && [" ", make("span.badge", number(tab.total))]);
document.querySelector("nav").append(...tabs.map(({ link }) => link));
document.querySelector("h1").textContent = `Includes of ${data.project}`;
document.getElementById("summary").textContent = data.summary;
// A link to the address on show changes nothing, but should still lead there.
addEventListener("click", ({ target }) => {
  if (target.closest("a")?.href === location.href) document.querySelector("[data-start]")?.scrollIntoView();
});
addEventListener("hashchange", () => show(false));
show(true);
