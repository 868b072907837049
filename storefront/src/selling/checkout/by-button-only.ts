import type { KeyboardEvent, SubmitEvent, SubmitEventHandler } from 'react';

// An order binds only if it is placed with the button that says so, below the goods and the total.

export const ORDER_BUTTON = 'order-button';

/** Makes Enter in a field, and so a phone's "Go", move on to the next control. */
export function nextOnEnter(event: KeyboardEvent<HTMLFormElement>): void {
  const { key, target, currentTarget, defaultPrevented, nativeEvent } = event;
  if (key !== 'Enter' || defaultPrevented || nativeEvent.isComposing) return;
  if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
  event.preventDefault();
  const controls = [
    ...currentTarget.querySelectorAll<HTMLElement>(
      'input:not([type=radio]), input:checked, select, textarea, iframe, button',
    ),
  ];
  const follows = (control: HTMLElement): boolean =>
    target.compareDocumentPosition(control) === Node.DOCUMENT_POSITION_FOLLOWING;
  controls.find(follows)?.focus();
}

/** Stripe's fields submit the form on Enter, by a button of their own. That leads to the real one instead. */
export function byButtonOnly(submit: SubmitEventHandler): SubmitEventHandler {
  return (event: SubmitEvent) => {
    if (event.nativeEvent.submitter?.id === ORDER_BUTTON) return submit(event);
    event.preventDefault();
    document.getElementById(ORDER_BUTTON)?.focus();
  };
}
