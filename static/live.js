// What passes between an open page and the server: updates in place, taps, and failures.
"use strict";

// A live page is patched, never replaced. So what is typed, focused, open or half pressed stays.
const NAMED = "[id], [data-tap]";
const SAME = ["id", "data-tap", "name", "action", "hx-trigger", "hx-boost"];
const nameOf = (element) => element.getAttribute("id") ?? element.dataset.tap;
const namesIn = (node) => [...(node.querySelectorAll?.(NAMED) ?? [])].map(nameOf);
const sortOf = (node) => [node.nodeName, ...SAME.map((name) => node.getAttribute?.(name))].join();
const pageOf = (html) => new DOMParser().parseFromString(html, "text/html");

function patch(old, fresh) {
  if (!old || !fresh) return;
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  // A form in use keeps its rows, and the version that it was opened at.
  if (old.matches("form:has([data-typed]):not([data-tap], :has([data-tap]))")) return;
  if (old.id === "preview" && document.querySelector("#form [data-typed]")) return htmx.trigger(old, "stale");
  if (old.matches("[data-submit-on-change]") && tapsMade > tapsAnswered + 1) return; // newer ticks wait
  const { typed, toggled } = old.dataset;
  const { value, checked } = fresh;
  const kept = ["inert", "data-typed", "data-toggled", toggled && "open"];
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const wanted = fresh.getAttribute(name);
    if (kept.includes(name) || old.getAttribute(name) === wanted) continue;
    if (wanted === null) old.removeAttribute(name);
    else old.setAttribute(name, wanted);
  }
  patchChildren(old, fresh);
  if (typed || !old.matches("input, select, textarea")) return;
  if (old.value !== value) old.value = value;
  old.checked = checked;
}

// A node is known by the names in it, so that no box or button comes to stand for another thing.
function patchChildren(old, fresh) {
  const spare = new Map([...old.childNodes].map((node) => [node, [sortOf(node), namesIn(node)]]));
  const children = [...fresh.childNodes].map((node) => {
    const [sort, names] = [sortOf(node), namesIn(node)];
    const fits = (own) => own.length + names.length === 0 || own.some((n) => names.includes(n));
    for (const [candidate, [itsSort, itsNames]] of spare) {
      if (itsSort !== sort || !(node.matches?.(NAMED) || fits(itsNames))) continue;
      spare.delete(candidate);
      patch(candidate, node);
      return candidate;
    }
    return node;
  });
  for (const node of spare.keys()) node.remove();
  children.forEach((node, place) => {
    // Moving a node would take its focus, so what is in its way moves instead.
    const stays = node.parentNode === old && node.contains(document.activeElement);
    while (stays && old.childNodes[place] !== node) old.childNodes[place].remove();
    if (old.childNodes[place] !== node) old.insertBefore(node, old.childNodes[place] ?? null);
  });
}

function update(page, ...parts) {
  for (const id of [...parts, "today"]) patch(document.getElementById(id), page.getElementById(id));
  htmx.process(document.body);
  document.dispatchEvent(new Event("patched"));
}

on("click", ({ target }) => target.closest("summary")?.parentNode.setAttribute("data-toggled", "yes"));

let tapsMade = 0;
let tapsAnswered = 0;
const answeredBefore = new WeakMap();
on("htmx:beforeRequest", ({ detail }) => answeredBefore.set(detail.xhr, tapsAnswered));
on("htmx:beforeSwap", ({ detail }) => {
  const { elt } = detail.requestConfig;
  if (detail.boosted || !detail.shouldSwap) return;
  // An answer that crossed a tap may be older than the page. If it was newer, the pulse says so.
  detail.shouldSwap = elt.isConnected && answeredBefore.get(detail.xhr) === tapsMade;
  if (!detail.shouldSwap || !("refresh" in elt.dataset)) return;
  detail.shouldSwap = false;
  update(pageOf(detail.serverResponse), "page");
});

// Taps go to the server one by one, in order. `data-tap` names what one does, and to what. On a form
// it sends what the form held when tapped; on a button, what its form holds when its turn comes.
// With `data-counts` each tap is one more, as shots are. Otherwise a repeat does nothing.
let queue = Promise.resolve();
const waiting = new Set();
const tapsWait = () => tapsAnswered < tapsMade;

function takeTap(event) {
  const { target: form, submitter } = event;
  const tap = (submitter ?? form).closest("[data-tap]");
  if (!tap && !tapsWait()) return;
  event.preventDefault();
  event.stopPropagation();
  if (!tap) return queue.then(() => form.requestSubmit(submitter?.isConnected ? submitter : null));
  const counts = "counts" in tap.dataset;
  if (waiting.has(tap.dataset.tap)) return;
  if (!counts) waiting.add(tap.dataset.tap);
  if (!tapsWait()) document.getElementById("trouble").hidden = true;
  const number = ++tapsMade;
  const read = () => {
    const body = new URLSearchParams(new FormData(form));
    if (submitter?.name) body.set(submitter.name, submitter.value);
    if (counts) body.set("key", `${body.get("key")}-${number}`);
    for (const box of form.querySelectorAll("[data-typed]")) delete box.dataset.typed;
    return body;
  };
  const early = tap === form && read();
  const emptied = early ? [...form.querySelectorAll("input:required")] : [];
  for (const box of emptied) box.value = "";
  const label = submitter?.ariaLabel ?? submitter?.textContent.trim() ?? "That";
  document.body.classList.add("sending");
  queue = queue
    .then(() => sendTap(form.getAttribute("action"), early || read(), label))
    .catch((problem) => {
      sayTrouble(problem.message);
      for (const box of emptied.filter(({ value }) => !value)) {
        box.value = early.get(box.name);
        announceInput(box);
      }
    })
    .finally(() => {
      waiting.delete(tap.dataset.tap);
      tapsAnswered++;
      document.body.classList.toggle("sending", tapsWait());
    });
}
document.addEventListener("submit", takeTap, { capture: true });

// Its key makes it safe to send again.
async function sendTap(url, body, label, tries = 3) {
  const headers = { Tap: "1", "HX-Request": "true" };
  const { answer, text, status } = await fetch(url, { method: "POST", body, headers, signal: AbortSignal.timeout(20000) })
    .then(async (answer) => ({ answer, text: await answer.text(), status: answer.status }))
    .catch(() => ({ status: 0 }));
  if ([0, 503].includes(status) && tries > 1) {
    await new Promise((resume) => setTimeout(resume, 1000));
    return sendTap(url, body, label, tries - 1);
  }
  if (answer?.headers.has("Refused")) throw new Error(`${label}: ${text}`);
  if (!answer?.ok) throw new Error(troubleOf(status, `“${label}” may not have been recorded.`));
  const page = pageOf(text);
  for (const notice of document.querySelectorAll("main > .notice")) notice.remove();
  update(page, "main");
  document.title = page.title;
  if (answer.redirected && answer.url !== location.href.split("#")[0]) history.replaceState(history.state, "", answer.url);
  guardFinger();
}

// Leaving waits for the taps.
on("click", (event) => {
  const link = event.target.closest("a[href]");
  if (!link || !tapsWait() || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  queue.then(() => link.href && location.assign(link.href));
});
addEventListener("beforeunload", (event) => tapsWait() && event.preventDefault());

// The second half of a double tap must not land on what the first has brought under the finger.
let finger;
on("keydown", () => (finger = null));
on("click", ({ target, detail, clientX, clientY }) => {
  finger = detail && { at: [clientX, clientY], counts: target.closest("[data-counts]") };
});
function guardFinger() {
  const under = finger && document.elementFromPoint(...finger.at)?.closest("button, a");
  if (!under || finger.counts?.contains(under)) return;
  under.inert = true;
  setTimeout(() => (under.inert = false), 600);
}
on("htmx:afterSwap", ({ detail }) => detail.boosted && detail.requestConfig.verb === "post" && guardFinger());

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
  if (detail.boosted && ([400, 409].includes(detail.xhr.status) || detail.xhr.getResponseHeader("Refused"))) {
    Object.assign(detail, { shouldSwap: true, isError: false });
  }
});

const TROUBLES = {
  0: "The server cannot be reached.",
  401: "Your sign-in has expired. Reload to sign in again.",
  403: "That was not allowed. If you signed in again, reload.",
  404: "That is no longer there.",
  413: "That is too large to send.",
  429: "That was too fast. Wait a minute.",
  503: "The server is busy or restarting.",
};
function troubleOf(status, consequence) {
  if (status === 403 && document.querySelector("[data-as-player]")) {
    return "You are looking as a player, so nothing can be changed.";
  }
  return `${TROUBLES[status] ?? "Something went wrong on the server."} ${consequence}`;
}
function sayTrouble(words, quiet) {
  const notice = document.getElementById("trouble");
  Object.assign(notice, { textContent: words, hidden: false, onclick: () => (notice.hidden = true) });
  notice.dataset.quiet = quiet ? "yes" : "";
}
on("htmx:afterRequest", ({ detail }) => {
  const notice = document.getElementById("trouble");
  if (!notice) return;
  const quiet = "quiet" in detail.elt.dataset;
  if (detail.successful) {
    if (!quiet || notice.dataset.quiet) notice.hidden = true;
    return;
  }
  if (quiet && !notice.hidden) return;
  const consequence = quiet ? "This page may be out of date." : "What you typed is still here: try again.";
  sayTrouble(troubleOf(detail.xhr.status, consequence), quiet);
});
