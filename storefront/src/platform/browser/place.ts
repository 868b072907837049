/** How far the page was scrolled, how tall it was, and how many pages each list showed, by the list's name. */
export const place: Record<string, number> = globalThis.history?.state?.place ?? {};

/**
 * Restores the scroll position after Back, on a page whose lists are fetched after it has loaded. The browser cannot,
 * because the page is still too short. So this scrolls again each time the page grows, until it has its old height
 * or the visitor scrolls, clicks or types.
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
