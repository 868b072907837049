const RealDate = Date;

/** Moves on the clock of the shops that run in this process. Timers, and the browser's clock, stay as they are. */
export function setDaysAhead(days) {
  const now = () => RealDate.now() + days * 86_400_000;
  globalThis.Date = new Proxy(RealDate, {
    construct: (date, parts) => new date(...(parts.length ? parts : [now()])),
    get: (date, name) => (name === 'now' ? now : date[name]),
  });
}

export function resetClock() {
  globalThis.Date = RealDate;
}
