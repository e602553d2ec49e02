// Conveniences only: every page works without this file.
"use strict";
document.documentElement.classList.add("js");

const on = (type, handle) => document.addEventListener(type, handle);
const announceInput = (element) => element.dispatchEvent(new Event("input", { bubbles: true }));

// "all" and "none" above a set of chips.
on("click", ({ target }) => {
  if (!target.dataset.tick) return;
  for (const box of target.closest("fieldset").querySelectorAll("[type=checkbox]")) {
    box.checked = target.dataset.tick === "all";
  }
  announceInput(target);
});

on("click", ({ target }) => {
  for (const menu of document.querySelectorAll(".menu[open]")) {
    if (!menu.contains(target)) menu.open = false;
  }
});

on("click", async ({ target }) => {
  if ("print" in target.dataset) window.print();
  if (!target.dataset.copy) return;
  const source = document.getElementById(target.dataset.copy);
  source.select();
  try {
    await navigator.clipboard.writeText(source.value);
    target.textContent = "Copied";
  } catch {
    // Without HTTPS or permission there is no clipboard.
    target.textContent = "Selected: now copy it";
  }
});

on("change", ({ target }) => target.closest("[data-submit-on-change]")?.requestSubmit());

on("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
    event.target.closest("form")?.requestSubmit();
  }
  if (event.key === "Escape") document.querySelector(".menu[open]")?.removeAttribute("open");
});

// With a keyboard at hand, a blank form is ready to type in, and so is the next after a save.
function startTyping() {
  if (document.querySelector("[autofocus]") || !matchMedia("(pointer: fine)").matches) return;
  const first = document.querySelector("[data-start] .field :is(input, select, textarea)");
  if (first?.type === "text" && !first.value) first.focus({ preventScroll: true });
}
startTyping();
on("htmx:afterSwap", ({ detail }) => {
  if (detail.boosted && !detail.requestConfig.headers.Tap) startTyping();
});

// A name from a list fills its row from the option's data, unless the GM has typed there.
on("input", ({ target }) => {
  const row = target.closest(".entry");
  if (!row || !target.list) return;
  const name = target.value.trim().toLowerCase();
  const known = [...target.list.options].find((option) => option.value.toLowerCase() === name);
  for (const [field, value] of Object.entries(known?.dataset ?? {})) {
    const box = row.querySelector(`[name$=".${field}"]`);
    if (box && !box.dataset.typed) box.value = value;
  }
});

// Typing in the last row adds another.
on("input", ({ target }) => {
  if (target.dataset) target.dataset.typed = "yes";
  const rows = target.closest("[data-rows]");
  if (!rows?.lastElementChild.contains(target)) return;
  const count = rows.children.length;
  const row = rows.lastElementChild.cloneNode(true);
  row.setAttribute("aria-label", `Row ${count + 1}`);
  for (const element of row.querySelectorAll("*")) {
    for (const name of ["id", "name", "for", "aria-describedby"]) {
      const value = element.getAttribute(name);
      if (value) element.setAttribute(name, value.replace(/([.-])\d+\1/, `$1${count}$1`));
    }
    delete element.dataset.typed;
    if (element.matches("input:not([type=checkbox])")) element.value = element.defaultValue;
    if (element.matches("[type=checkbox]")) element.checked = element.defaultChecked;
  }
  rows.append(row);
});

// A live page waits while someone is typing on it, and keeps open what they opened.
let opened = [];
on("htmx:beforeRequest", (event) => {
  if (!("refresh" in event.detail.elt.dataset)) return;
  if (document.querySelector("#page form[method=post] [data-typed]")) event.preventDefault();
  opened = [...document.querySelectorAll("#page details[open][id]")].map(({ id }) => id);
});
on("htmx:afterSwap", () => {
  for (const id of opened.splice(0)) document.getElementById(id)?.setAttribute("open", "");
});

// What this viewer may see has narrowed, so nothing of the page may stay while it loads again.
function startOver() {
  document.body.replaceChildren();
  location.replace(location.pathname + location.search);
}
on("outdated", startOver);
on("htmx:responseError", ({ detail }) => {
  if ("refresh" in detail.elt.dataset && [403, 404].includes(detail.xhr.status)) startOver();
});

// A form that is refused comes back with its errors. Any other failure leaves the page as it is.
on("htmx:beforeSwap", ({ detail }) => {
  if (detail.boosted && [400, 409].includes(detail.xhr.status)) {
    Object.assign(detail, { shouldSwap: true, isError: false });
  }
});

const TROUBLES = {
  0: "The server cannot be reached.",
  401: "Your sign-in has expired. Sign in again in another tab, then come back.",
  403: "That was not allowed. If you signed in again, copy what you typed and reload.",
  404: "That is no longer there.",
  413: "That is too large to send.",
  429: "That was too fast. Wait a minute.",
  503: "The server is busy or restarting.",
};
on("htmx:afterRequest", ({ detail }) => {
  const notice = document.getElementById("trouble");
  if (!notice) return;
  const quiet = "quiet" in detail.elt.dataset;
  if (detail.successful) {
    if (!quiet || notice.dataset.quiet) notice.hidden = true;
    return;
  }
  if (quiet && !notice.hidden) return;
  const pretending = detail.xhr.status === 403 && document.querySelector("[data-as-player]");
  const consequence = quiet ? "This page may be out of date." : "What you typed is still here: try again.";
  notice.textContent = `${TROUBLES[detail.xhr.status] ?? "Something went wrong on the server."} ${consequence}`;
  if (pretending) notice.textContent = "You are looking as a player, so nothing can be changed.";
  notice.dataset.quiet = quiet ? "yes" : "";
  notice.hidden = false;
});
