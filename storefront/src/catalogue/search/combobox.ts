import { countingBike } from '@motorcycle-parts/shared/catalogue/fitment/counting-bike';
import type { Suggestions } from '@motorcycle-parts/shared/catalogue/search/search-schemas';
import { api } from '@motorcycle-parts/shared/platform/api/client';
import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import { one } from '../../platform/browser/elements.ts';
import { bikeInAddress, bikeParameter } from '../fitment/bike-address.ts';
import { chosenBike } from '../garage/garage-storage.ts';
import { CATALOGUE, PURCHASE } from './catalogue-query.ts';
import { searchNotes } from './search-notes.ts';
import { suggestionOptions } from './suggestion-options.ts';

const PAUSE_MS = 120;

/** Suggestions use the same bike as the search would. On a listing filtered by a bike, both find only its parts. */
function suggestionsPath(q: string): string {
  const filtered = [CATALOGUE.path, PURCHASE.path].includes(location.pathname) ? bikeInAddress() : null;
  const search = new URLSearchParams({ q, onlyForBike: String(filtered !== null) });
  return `/search/suggestions?${search}&${bikeParameter(countingBike(filtered, chosenBike()))}`;
}

/** Adds suggestions to the search form, which works without them. The focus never leaves the box. */
export function startCombobox(input: HTMLInputElement): void {
  const [panel, list, count] = [one('#suggestion-panel'), one('#suggestions'), one('#suggestion-count')];
  let options: HTMLElement[] = [];
  let active: HTMLElement | undefined;
  let request: AbortController | undefined;

  function activate(option: HTMLElement | undefined): void {
    active = option;
    for (const each of options) each.setAttribute('aria-selected', String(each === option));
    if (option) input.setAttribute('aria-activedescendant', option.id);
    else input.removeAttribute('aria-activedescendant');
    option?.scrollIntoView({ block: 'nearest' });
  }

  function show(found?: Suggestions): void {
    options = found ? suggestionOptions(found) : [];
    const notes = found ? searchNotes(found).join(' ') : '';
    list.replaceChildren(...options);
    one('#suggestion-notes').textContent = notes;
    count.textContent = found ? `${counted(found.total, 'part')} found. ${notes}` : '';
    panel.hidden = !found;
    input.setAttribute('aria-expanded', String(!panel.hidden));
    activate(undefined);
  }

  function close(): void {
    request?.abort();
    show();
  }

  async function suggest(): Promise<void> {
    const q = input.value.trim();
    if (!q) return close();
    activate(undefined);
    request?.abort();
    request = new AbortController();
    const { signal } = request;
    await new Promise((resume) => setTimeout(resume, PAUSE_MS));
    const found = await api<Suggestions>(suggestionsPath(q), { signal }).catch(() => undefined);
    if (!signal.aborted) show(found);
  }

  function choose({ dataset: { address } }: HTMLElement): void {
    close();
    if (address) location.assign(address);
    else input.form?.requestSubmit();
  }

  /** The arrow keys go round the options, and stop in the box itself between the last and the first. */
  function move(by: number): void {
    const stops = [undefined, ...options];
    activate(stops.at((stops.indexOf(active) + by) % stops.length));
  }

  input.addEventListener('keydown', (event) => {
    const { key } = event;
    if (event.isComposing) return;
    if (key === 'ArrowDown' && panel.hidden) suggest();
    else if (key === 'ArrowDown' || key === 'ArrowUp') move(key === 'ArrowDown' ? 1 : -1);
    else if (key === 'Enter' && active) choose(active);
    else if (key === 'Escape') close();
    else return;
    event.preventDefault();
  });
  input.addEventListener('input', suggest);
  input.addEventListener('blur', close);
  input.form?.addEventListener('submit', close);
  panel.addEventListener('mousedown', (event) => event.preventDefault());
  list.addEventListener('click', ({ target }) => {
    const option = options.find((each) => each.contains(target as Node));
    if (option) choose(option);
  });

  // The rider may have typed while this code was on its way.
  const searched = new URLSearchParams(location.search).get('q') ?? '';
  if (document.activeElement === input && input.value !== searched) suggest();
}
