export interface QuantityBreak {
  /** The price holds for every unit of a line with at least this many. */
  quantity: number;
  price: number;
}

/**
 * What one unit of a line costs: the lowest of the prices that hold for any quantity, and of the breaks that the line
 * reaches. Reductions never stack.
 */
export function lowestPrice(prices: number[], breaks: readonly QuantityBreak[], quantity: number): number {
  return Math.min(...prices, ...breaks.filter((each) => quantity >= each.quantity).map(({ price }) => price));
}

/** The prices of a part as the server answers it. `yourPrice` already is the lowest for one unit. */
export interface Offer {
  yourPrice: number;
  breaks?: QuantityBreak[] | undefined;
}

export function priceFor({ yourPrice, breaks = [] }: Offer, quantity: number): number {
  return lowestPrice([yourPrice], breaks, quantity);
}
