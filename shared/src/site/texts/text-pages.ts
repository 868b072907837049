/** The pages that the owner writes in the back office, by their path. */
export const TEXT_PAGES = { contact: 'Contact', returns: 'Returns', privacy: 'Privacy' } as const;

export type TextName = keyof typeof TEXT_PAGES;
