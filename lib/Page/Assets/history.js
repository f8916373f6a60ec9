// Where the reader is. The address after `#` holds what is worth sharing, all by
// name: `#view/subject?option=value`. The history's entry holds the rest (how
// far lists are unfolded, the scrolling, the focus), for Back and for a reload.

/** The view on show: its address taken apart, and what is unfolded in it. */
const here = { view: "", subject: "", options: {}, unfolded: {} };

const encode = (text) => encodeURIComponent(text).replaceAll("%2F", "/");

function addressOf(view, subject = "", options = {}) {
  const query = Object.entries(options).filter(([, value]) => value).map(([key, value]) => `${key}=${encode(value)}`);
  return `#${view}${subject && `/${encode(subject)}`}${query.length ? `?${query.join("&")}` : ""}`;
}

function decode(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text; // Typed by hand, with a bare `%`.
  }
}

function readAddress() {
  const [, view, subject, query] = location.hash.match(/^#?([^/?]*)\/?([^?]*)\??(.*)/s);
  Object.assign(here, {
    view, subject: decode(subject), options: Object.fromEntries(new URLSearchParams(query)),
    unfolded: { ...history.state?.unfolded },
  });
}

// A view is built the same way each time, so an element is known by its place.
const focusable = () => [...document.querySelectorAll("a, button, input, select, summary, [tabindex]")];
const scrollers = () => [document.scrollingElement, ...document.querySelectorAll(".scroll")];

let pendingSave;

/** Writes the state of the view to the history's entry. */
function remember(focused = document.activeElement, address = undefined) {
  clearTimeout(pendingSave);
  history.replaceState({
    unfolded: here.unfolded,
    focus: focusable().indexOf(focused),
    scroll: scrollers().map((box) => [box.scrollLeft, box.scrollTop]),
  }, "", address);
}

/** For events that come in floods, since browsers ration changes to the history. */
function rememberSoon() {
  clearTimeout(pendingSave);
  pendingSave = setTimeout(remember, 150);
}

function setOptions(options) {
  Object.assign(here.options, options);
  remember(document.activeElement, addressOf(here.view, here.subject, here.options));
}

/** Puts a view that was just built as it was left. Returns false on a first visit. */
function restore() {
  if (!history.state) return false;
  const { focus, scroll } = history.state;
  const element = focusable()[focus];
  element?.focus({ preventScroll: true });
  element?.setSelectionRange?.(element.value.length, element.value.length);
  scrollers().forEach((box, at) => box.scrollTo(...(scroll[at] ?? [0, 0])));
  return true;
}

history.scrollRestoration = "manual";
addEventListener("focusin", rememberSoon);
addEventListener("scroll", rememberSoon, true);
addEventListener("click", ({ target }) => {
  const followed = target.closest("a");
  if (followed) remember(followed);
}, true);
