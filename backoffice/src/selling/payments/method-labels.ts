export const METHOD_LABELS = { offline: 'Cash or transfer', card: 'Card' } as const;
