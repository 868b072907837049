/** Collection is always offered, free, beside the owner's delivery methods. */
export const COLLECTION = { id: 'collection', name: 'Collection' } as const;
