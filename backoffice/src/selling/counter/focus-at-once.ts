/** The form's own `setFocus` waits a moment, in which the next keys would go to the wrong field. */
export function focusAtOnce(source: string): void {
  document.getElementsByName(source)[0]?.focus();
}
