// Keeps the reader's place when VS Code replaces the page with a newer one.
/* global COLUMNS, drawTable, editor, restoreMap, savedMap, searchBox, subsets, view */
/* exported keepState */

/**
 * @typedef {object} SavedState It goes by names, since a newer page has other rows.
 * @property {string} search
 * @property {string} sortTitle
 * @property {boolean} isDescending
 * @property {number} rowLimit
 * @property {string | undefined} subsetKey
 * @property {Record<string, boolean>} isOpen For each finding's key.
 * @property {SavedMap} map
 * @property {ScrollPlace} scroll
 */
/** @typedef {{section: string, offset: number}} ScrollPlace How far below a section's top. */

/** Puts the page back as it was left, and saves each change from now on. */
function keepState() {
  if (!editor) return;
  const saved = editor.getState();
  if (saved) restoreState(saved);
  // These reach the window after the handlers that change the view; `toggle` does not bubble.
  for (const event of ["input", "click", "scroll"]) addEventListener(event, saveState);
  addEventListener("toggle", saveState, { capture: true });
}

function saveState() {
  /** @type {Record<string, boolean>} */
  const isOpen = {};
  for (const finding of document.querySelectorAll("details")) {
    isOpen[finding.dataset.key ?? ""] = finding.open;
  }
  editor?.setState({
    search: searchBox.value,
    sortTitle: view.sortColumn.title,
    isDescending: view.isDescending,
    rowLimit: view.rowLimit,
    subsetKey: view.subset?.key,
    isOpen,
    map: savedMap(),
    scroll: scrollPlace(),
  });
}

/** @param {SavedState} saved */
function restoreState(saved) {
  searchBox.value = saved.search;
  view.sortColumn = COLUMNS.find(({ title }) => title === saved.sortTitle) ?? view.sortColumn;
  view.isDescending = saved.isDescending;
  view.rowLimit = saved.rowLimit;
  view.subset = subsets.find(({ key }) => key === saved.subsetKey);
  drawTable();
  restoreMap(saved.map);
  for (const finding of document.querySelectorAll("details")) {
    finding.open = saved.isOpen[finding.dataset.key ?? ""] ?? finding.open;
  }
  const section = document.getElementById(saved.scroll.section);
  scrollTo(0, (section ? topOf(section) : 0) + saved.scroll.offset);
}

/** It goes by a section, since the findings above it may grow or shrink. @returns {ScrollPlace} */
function scrollPlace() {
  const fromTop = { section: "", offset: scrollY };
  // At the top the verdict must stay in view, whatever else changes.
  if (scrollY === 0) return fromTop;
  let place = fromTop;
  for (const section of document.querySelectorAll("section[id]:not([hidden])")) {
    if (topOf(section) <= scrollY + innerHeight / 2) {
      place = { section: section.id, offset: scrollY - topOf(section) };
    }
  }
  return place;
}

/** @param {Element} element */
function topOf(element) {
  return element.getBoundingClientRect().top + scrollY;
}
