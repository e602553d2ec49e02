// The search box as a combobox. Without this file it is a plain form.
"use strict";
(() => {
  // Looked up each time, because a sent form replaces the bar.
  const box = () => document.getElementById("search");
  const list = () => document.getElementById("found");
  const chosen = () => list().querySelector("[aria-selected]");

  function choose(option) {
    chosen()?.removeAttribute("aria-selected");
    option?.setAttribute("aria-selected", "true");
    option?.scrollIntoView({ block: "nearest" });
    box().setAttribute("aria-activedescendant", option?.id ?? "");
  }

  function show(open) {
    list().hidden = !(open && list().children.length);
    box().setAttribute("aria-expanded", !list().hidden);
    choose(null);
  }

  document.addEventListener("htmx:afterSwap", ({ target }) => {
    if (target === list()) show(document.activeElement === box());
  });
  for (const type of ["focusin", "click"]) {
    document.addEventListener(type, ({ target }) => {
      if (box() && !list().contains(target)) show(target === box());
    });
  }

  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (key === "/" && box() && !target.matches("input, select, textarea")) {
      event.preventDefault();
      box().focus();
      box().select();
    }
    if (target !== box()) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[key];
    if (step && !list().hidden) {
      event.preventDefault();
      const options = [...list().children];
      const place = chosen() ? options.indexOf(chosen()) + step : Math.min(step, 0);
      choose(options.at(place % options.length));
    } else if (key === "Enter" && chosen()) {
      event.preventDefault();
      chosen().click();
      show(false);
    } else if (key === "Escape") {
      show(false);
      box().blur();
    }
  });
})();
