const FIRST = 1000;

/** The short number for people. It is printed on invoices and quoted in transfers, so it never changes. */
export function orderNumber(orderId: number): number {
  return FIRST + orderId;
}

export function orderIdOfNumber(text: string): number | undefined {
  const digits = /^#?(\d{4,12})$/.exec(text)?.[1];
  return digits ? Number(digits) - FIRST : undefined;
}
