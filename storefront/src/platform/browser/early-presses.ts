const WAITING_CONTROL = 'astro-island[ssr] :is(button[type="button"], input, select, textarea)';

/** On a slow line a button shows seconds before its island starts. A press in that time is repeated once it has. */
export function keepEarlyPresses(): void {
  const used = new Set<Element>();

  function note({ target }: Event): void {
    const control = target instanceof Element && target.closest(WAITING_CONTROL);
    if (control) used.add(control);
  }

  function repeat({ target }: Event): void {
    const [first, ...others] = [...used].filter((control) => (target as Element).contains(control));
    // The island knows nothing of a quantity that was changed before it started, and would add another.
    if (first instanceof HTMLButtonElement && others.length === 0) first.click();
  }

  addEventListener('click', note);
  addEventListener('input', note);
  addEventListener('astro:hydrate', repeat, { capture: true });
}
