import axeCore from "axe-core";
import { expect } from "./app.js";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

/** Waits for the layout to follow the last change, and for every animation that has an end. */
const settle = (page) =>
  page.evaluate(async () => {
    await document.fonts.ready;
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const finite = document.getAnimations().filter(({ effect }) => effect.getComputedTiming().endTime < Infinity);
    await Promise.allSettled(finite.map((animation) => animation.finished));
  });

/** What axe finds on the screen as it stands. */
export async function violations(page) {
  await settle(page);
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axeCore.source);
  return page.evaluate(async (runOnly) => {
    // While a sheet is open, all the rest is inert. Listing what passes would take most of the time.
    const { violations } = await window.axe.run(document.querySelector("dialog[open]") ?? document, { runOnly, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
  }, WCAG_22_AA);
}

/** Targets under 44 px, sideways scroll, words broken across lines, and text that is cut off, leaves its box or lies on other text. */
export async function misfits(page) {
  await settle(page);
  return page.evaluate(findMisfits);
}

export async function expectRoomy(page) {
  expect(await misfits(page)).toEqual([]);
}

export async function expectAccessible(page) {
  expect(await violations(page)).toEqual([]);
  await expectRoomy(page);
}

/** It runs in the page, and looks only at the sheet while one is open. */
function findMisfits() {
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const faults = new Set();
  const nameOf = (element) => [element.localName, ...element.classList].join(".");
  const report = (fault, element) => faults.add(`${fault}: ${nameOf(element.parentElement ?? element)} > ${nameOf(element)} "${element.textContent.slice(0, 40)}"`);
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest(".reader-only");
  const linesOf = (text, start = 0, end = text.length) => {
    const range = new Range();
    range.setStart(text, start);
    range.setEnd(text, end);
    return [...range.getClientRects()].filter(({ width }) => width > 0);
  };
  const sticksOut = (inner, outer) => inner.left < outer.left - 1 || inner.right > outer.right + 1;
  const screen = { left: 0, right: document.documentElement.clientWidth };

  function checkWords(text) {
    for (const { 0: word, index } of text.data.matchAll(/[\p{L}\p{N}’]{2,}/gu)) {
      const tops = linesOf(text, index, index + word.length).map(({ top }) => top);
      if (Math.max(...tops) - Math.min(...tops) > 2) report(`"${word}" is broken`, text.parentElement);
    }
  }

  function checkLine(line, element) {
    // A badge, a drawing's label or a negative margin leaves its box on purpose, so only what clips it counts.
    let isPlaced = element instanceof SVGElement;
    for (let box = element; box !== scope.parentElement; box = box.parentElement) {
      const { display, marginLeft, overflowX, overflowY, position } = getComputedStyle(box);
      if (display === "inline" || display === "contents") continue;
      const edges = box.getBoundingClientRect();
      if ((!isPlaced || overflowX !== "visible") && sticksOut(line, edges)) return report(`sticks out of ${nameOf(box)}`, element);
      const middle = (line.top + line.bottom) / 2;
      if (/auto|scroll/.test(overflowY)) return;
      if ((!isPlaced || overflowY !== "visible") && (middle < edges.top || middle > edges.bottom)) return report(`falls out of ${nameOf(box)}`, element);
      isPlaced ||= position === "absolute" || position === "fixed" || parseFloat(marginLeft) < 0;
      if (position === "fixed") break;
    }
    if (sticksOut(line, screen)) report("is off the screen", element);
  }

  /** These lie over others on purpose. */
  const FLOATING = ".toast, .send-back, [role=gridcell], .nine";
  const inks = [];

  function checkCollisions({ left, right, top, bottom, height }, element) {
    // Letters fill only the middle of their line.
    const ink = { left: left + 1, right: right - 1, top: top + height / 4, bottom: bottom - height / 4, element };
    for (let box = element; box !== scope.parentElement; box = box.parentElement) {
      if (getComputedStyle(box).overflow === "visible") continue;
      const edges = box.getBoundingClientRect();
      Object.assign(ink, { right: Math.min(ink.right, edges.right), top: Math.max(ink.top, edges.top), bottom: Math.min(ink.bottom, edges.bottom) });
    }
    const overlap = (other, from, to) => Math.min(ink[to], other[to]) > Math.max(ink[from], other[from]);
    const hit = inks.find((other) => overlap(other, "left", "right") && overlap(other, "top", "bottom"));
    if (hit) report(`collides with "${hit.element.textContent.slice(0, 20)}"`, element);
    inks.push(ink);
  }

  for (const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT); texts.nextNode(); ) {
    const text = texts.currentNode;
    // A friend's name may be cut short, since a second line would move the board.
    if (!text.data.trim() || !isShown(text.parentElement) || text.parentElement.closest(".rival")) continue;
    const lines = linesOf(text);
    if (lines.length > 1) checkWords(text);
    for (const line of lines) checkLine(line, text.parentElement);
    if (!text.parentElement.closest(FLOATING)) for (const line of lines) checkCollisions(line, text.parentElement);
  }
  for (const target of scope.querySelectorAll(":is(a, button, input, select, summary, textarea):not([data-board], [data-board] *)")) {
    if (!isShown(target)) continue;
    const edges = target.getBoundingClientRect();
    if (edges.height < 43.5 || (edges.width < 43.5 && !target.matches(".keyboard .key"))) report("is under 44 px", target);
    if (sticksOut(edges, screen)) report("is off the screen", target);
  }
  for (const select of scope.querySelectorAll("select")) {
    // Its text has no rectangles, but a copy with only that choice takes the width that it needs.
    const copy = select.cloneNode();
    copy.append(select.selectedOptions[0].cloneNode(true));
    Object.assign(copy.style, { position: "fixed", width: "auto" });
    select.after(copy);
    if (copy.offsetWidth > select.offsetWidth + 1) report("cuts its choice short", select);
    copy.remove();
  }
  for (const part of document.querySelectorAll("html, main, .sheet-body")) {
    if (part.scrollWidth > part.clientWidth) faults.add(`scrolls sideways: ${nameOf(part)}`);
  }
  return [...faults];
}
