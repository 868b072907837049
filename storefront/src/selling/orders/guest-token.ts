// A guest's link ends with her token. The tab keeps it and the address loses it, so that it survives a reload and a
// visit to her bank, yet is not passed on with a copied address or shown to the card provider.

const GUEST_PAGE = /^\/guest\/\w+\/([^/]+)/;

function storageKey(orderId: string): string {
  return `guestOrder:${orderId}`;
}

function orderInAddress(): string | undefined {
  return GUEST_PAGE.exec(location.pathname)?.[1];
}

export function isGuestPage(): boolean {
  return orderInAddress() !== undefined;
}

export function takeTokenFromAddress(): void {
  const id = orderInAddress();
  const token = /^#([\w-]{43})$/.exec(location.hash)?.[1];
  if (!id || !token) return;
  sessionStorage.setItem(storageKey(id), token);
  history.replaceState(history.state, '', location.pathname + location.search);
}

/** The bearer for calls about the order that this page shows. Undefined where the session's token serves. */
export function orderBearer(): string | undefined {
  const id = orderInAddress();
  return (id && sessionStorage.getItem(storageKey(id))) || undefined;
}
