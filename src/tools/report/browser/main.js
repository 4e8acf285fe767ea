// This folder runs in the reader's browser, as bundle.json. After an edit: npx vitest run test/hosts/report/bundle -u
/** @import { BrowserData } from "../data.ts" */
import { byId } from "./dom.js";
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
  choice.addEventListener("change", () => {
    document.querySelectorAll(".burn-down").forEach((chart, index) => {
      chart.toggleAttribute("hidden", index !== choice.selectedIndex);
    });
  });
}

/** @type {BrowserData} */
const { pages, issues } = JSON.parse(byId("data", HTMLScriptElement).text);
offerThemes();
offerCharts();
showMap(pages, issues, showFindings(issues));
