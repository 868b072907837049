/** The pages that every shop has, by their path. */
export const POLICIES = {
  contact: 'Contact',
  returns: 'Returns',
  privacy: 'Privacy',
  terms: 'Terms',
} as const;

export type PolicyName = keyof typeof POLICIES;

const FOLDERS = { page: '/pages/', article: '/blogs/', policy: '/' };

export type PageKind = keyof typeof FOLDERS;

export function pageAddress({ kind, slug }: { kind: PageKind; slug: string }): string {
  return FOLDERS[kind] + encodeURIComponent(slug);
}
