const HEIR = '[tabindex="-1"]';

/**
 * A ref for something that its own button removes. A browser would drop the focus, and a screen reader lose its place.
 * So the focus goes to a neighbour with `tabindex="-1"`, or else to the nearest such element around it.
 */
export function handOnFocus(element: HTMLElement | null): () => void {
  return () => {
    if (!element?.contains(document.activeElement)) return;
    const heirs = [element.nextElementSibling, element.previousElementSibling];
    for (let around = element.parentElement; around; around = around.parentElement) heirs.push(around);
    // React calls this just before it removes the element, and may remove some of the heirs with it.
    queueMicrotask(() => {
      if (document.activeElement !== document.body) return;
      const heir = heirs.find((each) => each?.isConnected && each.matches(HEIR));
      if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
    });
  };
}
