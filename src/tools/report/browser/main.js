// This folder runs in the reader's browser, as bundle.json. After an edit: npx vitest run test/tools/report/bundle -u
/** @import { BrowserData } from "../data.ts" */
import { byId, whenRestored } from "./dom.js";
import { showFindings } from "./findings.js";
import { showMap } from "./map.js";

/** @returns {void} */
function offerThemes() {
  const toggle = byId("theme", HTMLButtonElement);
  const system = matchMedia("(prefers-color-scheme: dark)");
  const chosen = document.documentElement.dataset;
  /** @returns {string} */
  const other = () => ((chosen.theme ? chosen.theme === "dark" : system.matches) ? "light" : "dark");
  /** @returns {void} */
  const label = () => toggle.replaceChildren(other() === "dark" ? "Dark theme" : "Light theme");
  toggle.addEventListener("click", () => {
    chosen.theme = other();
    label();
  });
  system.addEventListener("change", label);
  toggle.hidden = false;
  label();
}

/** @returns {void} */
function offerCharts() {
  const choice = byId("chart-choice", HTMLSelectElement);
  /** @returns {void} */
  const show = () => {
    document.querySelectorAll(".burn-down").forEach((chart, index) => {
      chart.toggleAttribute("hidden", index !== choice.selectedIndex);
    });
  };
  choice.addEventListener("change", show);
  whenRestored(show);
}

/**
 * Paper cannot be clicked, so the health section's details are opened for it.
 * @returns {void}
 */
function openForPrint() {
  addEventListener("beforeprint", () => {
    const closed = [...document.querySelectorAll("#health details:not([open])")];
    /** @returns {void} */
    const toggle = () => {
      for (const details of closed) details.toggleAttribute("open");
    };
    toggle();
    addEventListener("afterprint", toggle, { once: true });
  });
}

/** @type {BrowserData} */
const { pages, issues } = JSON.parse(byId("data", HTMLScriptElement).text);
offerThemes();
offerCharts();
openForPrint();
showMap(pages, issues, showFindings(issues));
