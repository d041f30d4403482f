import AxeBuilder from "@axe-core/playwright";
import { expect } from "./app.js";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

/** The screen as it stands has nothing for axe to find, no target under 44 px and no sideways scroll. */
export async function expectAccessible(page) {
  await page.evaluate(() => Promise.allSettled(document.getAnimations().map((animation) => animation.finished)));
  const { violations } = await new AxeBuilder({ page }).withTags(WCAG_22_AA).setLegacyMode().analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`))).toEqual([]);
  await expectRoomy(page);
}

export async function expectRoomy(page) {
  const faults = await page.evaluate(() => {
    const scope = document.querySelector("dialog[open]") ?? document;
    const small = [...scope.querySelectorAll(":is(a, button, input, textarea):not([data-board], [data-board] *)")].filter((target) => {
      const { width, height } = target.getBoundingClientRect();
      return target.checkVisibility({ visibilityProperty: true }) && (height < 43.5 || (width < 43.5 && !target.matches(".keyboard .key")));
    });
    const wide = [...document.querySelectorAll("html, main, .sheet-body")].filter((part) => part.scrollWidth > part.clientWidth);
    return [...small, ...wide].map((element) => element.outerHTML.slice(0, 120));
  });
  expect(faults).toEqual([]);
}
