const KEY = 'chosenPart';

/** Buy Now leads to plain /purchase, perhaps by way of the login, so the tab remembers which part it was. */
export function choosePart(id: string): void {
  sessionStorage.setItem(KEY, id);
}

export function chosenPartId(): string | null {
  return sessionStorage.getItem(KEY);
}

export function forgetChosenPart(): void {
  sessionStorage.removeItem(KEY);
}
