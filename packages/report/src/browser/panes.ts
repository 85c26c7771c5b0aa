/** A click on a match picks out both its ends, and scrolls the other pane to bring them level. */
export function connectPanes(panes: Element): void {
  panes.addEventListener("click", ({ target }) => {
    const mark = (target as Element).closest("mark");
    for (const chosen of panes.querySelectorAll(".chosen")) chosen.classList.remove("chosen");
    if (!mark) return;
    const depthOf = (end: Element, source: Element) =>
      end.getBoundingClientRect().top - source.getBoundingClientRect().top;
    const depth = depthOf(mark, mark.closest(".source") as Element);
    for (const end of panes.querySelectorAll(`[data-match="${mark.dataset.match}"]`)) {
      const source = end.closest(".source") as Element;
      end.classList.add("chosen");
      source.scrollTop += depthOf(end, source) - depth;
    }
  });
}
