// What is typed in a `data-keep` form outlasts a change of tab, a reload, Back and a new sign-in.
// It stays in this browser tab alone, until it is saved, its user signs out or another signs in.
"use strict";
(() => {
  const { user } = document.currentScript.dataset;
  const EVERYTHING = "*";
  const signOuts = new BroadcastChannel("sign-out");
  const keptForm = () => document.querySelector("form[data-keep]");
  const read = (form) => JSON.parse(sessionStorage.getItem(form.dataset.keep));
  const forget = (form) => sessionStorage.removeItem(form.dataset.keep);
  const fieldOf = (name) => name.split(".")[0]; // rows are kept or dropped together

  if (user && sessionStorage.getItem("user") !== user) {
    sessionStorage.clear();
    sessionStorage.setItem("user", user);
  }
  signOuts.onmessage = () => sessionStorage.clear();

  // Only the fields that were touched, so that the rest still start from what is true now.
  function keep(form, ...touched) {
    const fields = [...new Set([...(read(form)?.fields ?? ["key", "version"]), ...touched])];
    const values = [...new FormData(form)].filter(([name]) => isAmong(fields, name));
    sessionStorage.setItem(form.dataset.keep, JSON.stringify({ fields, values }));
  }
  const isAmong = (fields, name) =>
    name !== "csrfmiddlewaretoken" && (fields.includes(EVERYTHING) || fields.includes(fieldOf(name)));

  // The server draws the form again, since only it knows what rows these values need.
  async function restore(form) {
    const kept = form && read(form);
    if (!kept) return;
    const untouched = [...new FormData(form)].filter(([name]) => !isAmong(kept.fields, name));
    const body = new URLSearchParams([...untouched, ...kept.values, ["action", "restore"]]);
    form.inert = true;
    const answer = await fetch(form.getAttribute("action"), { method: "POST", body }).catch(() => null);
    const page = answer?.ok && pageOf(await answer.text());
    form.inert = false;
    if (!page || !form.isConnected || !page.querySelector("form[data-keep]")) return;
    page.querySelector("form[data-keep]").dataset.keep = form.dataset.keep;
    update(page, "page");
    // With its first key, a form that was saved after all is not saved twice.
    keptForm().elements.key.value = body.get("key");
    markInUse(keptForm());
    keptForm().insertAdjacentHTML(
      "afterbegin",
      '<p class="soft" role="status">What you typed before is still here. <button type="button" class="link" data-afresh>Start afresh</button></p>',
    );
  }
  const markInUse = (form) => (form.elements.key.dataset.typed = "yes");

  on("input", ({ target }) => {
    const form = target.closest("form[data-keep]");
    const name = target.name || target.closest("fieldset")?.querySelector("[name]")?.name;
    if (form && name && !("sift" in target.dataset)) keep(form, fieldOf(name));
  });
  on("patched", () => keptForm() && read(keptForm()) && keptForm().querySelector("[data-tap]") && keep(keptForm()));

  function submitted({ target: form, submitter }) {
    if (form.dataset.keep && submitter?.dataset.tap) keep(form, EVERYTHING);
    if (!("signOut" in form.dataset)) return;
    sessionStorage.clear();
    signOuts.postMessage("");
  }
  addEventListener("submit", submitted, { capture: true });

  on("click", ({ target }) => {
    const form = target.closest("[data-afresh]")?.closest("form[data-keep]");
    if (!form) return;
    forget(form);
    if (!target.href) location.replace(location.href);
  });

  // A form that is sent is either saved, or comes back with all that was typed and a new version.
  let unsaved = null;
  on("htmx:beforeSwap", ({ detail }) => {
    if (!detail.boosted) return;
    const { elt: form, formData } = detail.requestConfig;
    unsaved = null;
    if (!form.dataset.keep) return;
    if (detail.xhr.status === 200 && !formData.has("action")) forget(form);
    else unsaved = form.dataset.keep;
  });
  on("htmx:afterSettle", ({ detail }) => {
    const form = keptForm();
    if (!detail.boosted || !form) return;
    if (!unsaved) return restore(form);
    form.dataset.keep = unsaved;
    markInUse(form);
    keep(form);
  });
  restore(keptForm());
})();
