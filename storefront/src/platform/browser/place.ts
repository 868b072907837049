/** How far the page was scrolled, how tall it was, and how many pages each list showed, by the list's name. */
export const place: Record<string, number> = globalThis.history?.state?.place ?? {};

/**
 * For a page whose lists arrive after it. Back finds such a page too short for the browser to restore the scrolling,
 * so this scrolls again as it grows, until it is whole or the visitor takes over.
 */
export function keepPlace(): void {
  const { body } = document;
  const { scrolled, height = 0 } = place;
  let returning = Boolean(scrolled);

  new ResizeObserver(() => {
    if (returning) scrollTo(0, scrolled ?? 0);
    returning &&= body.offsetHeight < height;
  }).observe(body);

  for (const event of ['wheel', 'pointerdown', 'keydown'])
    addEventListener(
      event,
      () => {
        returning = false;
      },
      { passive: true },
    );
  for (const event of ['scrollend', 'click']) {
    addEventListener(event, () => {
      if (returning) return;
      history.replaceState({ place: { ...place, scrolled: scrollY, height: body.offsetHeight } }, '');
    });
  }
}
