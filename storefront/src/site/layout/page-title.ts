export function pageTitle(title: string | undefined, shopName: string): string {
  return title ? `${title} | ${shopName}` : shopName;
}

/** For an island that shows another screen without loading a page. */
export function showTitle(title: string): void {
  const shopName = document.querySelector('[property="og:site_name"]')?.getAttribute('content') ?? '';
  document.title = pageTitle(title, shopName);
}
