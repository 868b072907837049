interface StoredValue<Value> {
  /** Returns the same object until the value changes, as useSyncExternalStore needs. */
  read: () => Value;
  write: (value: Value) => void;
  /** Calls back on a change in this tab or another, and when Back restores the page. Returns the way to stop. */
  onChange: (listener: () => void) => () => void;
}

/** JSON in local storage. It counts as `empty` when it is missing or damaged, or when `check` throws. */
export function storedValue<Value>(
  key: string,
  empty: Value,
  check: (found: Value) => Value,
): StoredValue<Value> {
  const changed = `${key}change`;
  const events = [changed, 'storage', 'pageshow'];
  let last: { text: string | null; value: Value } = { text: null, value: empty };

  function parse(text: string | null): Value {
    try {
      return check(JSON.parse(text ?? ''));
    } catch {
      return empty;
    }
  }

  return {
    read() {
      const text = localStorage.getItem(key);
      if (text !== last.text) last = { text, value: parse(text) };
      return last.value;
    },
    write(value) {
      localStorage.setItem(key, JSON.stringify(value));
      dispatchEvent(new Event(changed));
    },
    onChange(listener) {
      for (const event of events) addEventListener(event, listener);
      return () => {
        for (const event of events) removeEventListener(event, listener);
      };
    },
  };
}
