/** Loads another page in place of this one, so that Back does not return to a redirect. */
export function leaveFor(address: string): void {
  location.replace(address);
}
