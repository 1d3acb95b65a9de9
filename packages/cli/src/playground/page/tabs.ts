import { part } from "./dom";

const TABS = ["plan", "data", "results"] as const;
type Tab = (typeof TABS)[number];

function showTab(chosen: Tab): void {
  for (const tab of TABS) {
    part(`${tab}-tab`).ariaSelected = String(tab === chosen);
    part(`${tab}-panel`).hidden = tab !== chosen;
  }
}

/** On a phone the panels lie below the editor. */
export function goToTab(tab: Tab): void {
  showTab(tab);
  if (matchMedia("(max-width: 899px)").matches) part("panels").scrollIntoView();
}

export function startTabs(): void {
  for (const tab of TABS) part(`${tab}-tab`).onclick = () => showTab(tab);
}
