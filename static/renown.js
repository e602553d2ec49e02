// Conveniences in menus and forms: every page works without this file. The other scripts use its `on`.
"use strict";
document.documentElement.classList.add("js");
document.cookie = `zone=${Intl.DateTimeFormat().resolvedOptions().timeZone}; path=/; max-age=31536000; samesite=lax`;
// A browser allows one only over HTTPS or on localhost, and may refuse it even there.
navigator.serviceWorker?.register("/service-worker.js").catch(() => {});

const on = (type, handle) => document.addEventListener(type, handle);
const announceInput = (element) => element.dispatchEvent(new Event("input", { bubbles: true }));

// "all" and "none" above a set of chips.
on("click", ({ target }) => {
  if (!target.dataset.tick) return;
  for (const box of target.closest("fieldset").querySelectorAll("[type=checkbox]")) {
    box.checked = target.dataset.tick === "all" && (box.checked || !box.closest(".chips details"));
  }
  announceInput(target);
  target.closest("[data-submit-on-change]")?.requestSubmit();
});

// A long set of chips is searched, whatever the case and accents. Enter ticks the first found.
const plain = (words) => words.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();
const chipsBeside = (box) => [...box.closest("fieldset").querySelectorAll("label.chip")];
function sift(box) {
  for (const chip of chipsBeside(box)) chip.hidden = !plain(chip.textContent).includes(plain(box.value));
  for (const folded of box.closest("fieldset").querySelectorAll("details")) folded.open = Boolean(box.value);
}
on("input", ({ target }) => target.matches("[data-sift]") && sift(target));
on("keydown", (event) => {
  const box = event.target;
  if (event.key !== "Enter" || !box.matches("[data-sift]")) return;
  event.preventDefault();
  if (box.value) chipsBeside(box).find((chip) => !chip.hidden)?.click();
  box.value = "";
  sift(box);
});

// Chips `within` another field offer only what is ticked there, as the fallen are among the fighters.
function narrowChips() {
  for (const chips of document.querySelectorAll("[data-within]")) {
    const ticked = new FormData(chips.closest("form")).getAll(chips.dataset.within);
    for (const box of chips.querySelectorAll("input")) box.parentNode.hidden = !box.checked && !ticked.includes(box.value);
  }
}
narrowChips();
for (const type of ["input", "patched", "htmx:afterSwap"]) on(type, narrowChips);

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

on("change", ({ target }) => target.name && target.closest("[data-submit-on-change]")?.requestSubmit());

// The table's evening may be the server's tomorrow.
on("formdata", ({ target, formData }) => {
  const box = target.querySelector("[data-today]");
  if (box) formData.set(box.name, new Date().toLocaleDateString("sv"));
});

on("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
    event.target.closest("form")?.requestSubmit();
  }
  const own = event.target.closest?.("[data-enter] input")?.closest("[data-enter]");
  if (event.key === "Enter" && own && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    own.querySelector("button").click();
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
  if (detail.boosted) startTyping();
});

// A name from a list fills its row from the option's data, unless the GM has typed there.
on("input", ({ target }) => {
  const row = target.closest(".entry");
  if (!row || !target.list) return;
  const name = target.value.trim().toLowerCase();
  const known = [...target.list.options].find((option) => option.value.toLowerCase() === name);
  // What one name filled in goes with it.
  for (const box of row.querySelectorAll("[data-unfilled]:not([data-typed])")) box.value = box.dataset.unfilled;
  for (const [field, value] of Object.entries(known?.dataset ?? {})) {
    const box = row.querySelector(`[name$=".${field}"]`);
    if (!box || box.dataset.typed) continue;
    box.dataset.unfilled ??= box.value;
    box.value = value;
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
    delete element.dataset.unfilled;
    if (element.matches("input:not([type=checkbox])")) element.value = element.defaultValue;
    if (element.matches("[type=checkbox]")) element.checked = element.defaultChecked;
  }
  rows.append(row);
});
