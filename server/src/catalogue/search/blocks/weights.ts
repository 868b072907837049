/** What a term counts for, by where the part has it. The highest possible is 8, so that a posting fits in 16 bits. */
export const WEIGHTS = { name: 8, label: 4, description: 1 };

export const detailFor = (weight: number): number => weight - 1;
export const weightOf = (detail: number): number => detail + 1;
