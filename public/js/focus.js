// Keeps the keyboard's focus somewhere sensible as the page changes.

/**
 * @param {string} id
 * @param {boolean} scroll
 */
export function focusOn(id, scroll) {
  const element = document.getElementById(id);
  element?.focus({ preventScroll: true });
  if (scroll) element?.scrollIntoView({ block: "start" });
}

/**
 * Call before a change. If the focused control then moves, the focus follows it by its
 * `data-focus`; if it goes, the focus falls back to the section that held it.
 */
export function holdFocus() {
  const control = document.activeElement;
  if (!(control instanceof HTMLElement) || control === document.body) return;
  const key = control.dataset.focus;
  const section = control.closest("section[id], main");
  requestAnimationFrame(() => {
    const now = document.activeElement;
    const lost = now === document.body || (now === control && (control.dataset.focus !== key || control.matches(":disabled")));
    if (!lost) return;
    const candidates = [
      key && document.querySelector(`[data-focus="${CSS.escape(key)}"]`),
      section && document.getElementById(section.id),
      document.querySelector("main"),
    ];
    for (const candidate of candidates) {
      if (!(candidate instanceof HTMLElement)) continue;
      if (candidate.matches("section")) candidate.tabIndex = -1;
      candidate.focus({ preventScroll: true });
      if (document.activeElement === candidate) return;
    }
  });
}
