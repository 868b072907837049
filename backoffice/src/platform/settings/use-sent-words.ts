import { useShop } from './use-shop.ts';

/** What is said of a mail once it is queued. It follows the mail's name, as in “Statement sent”. */
export function useSentWords(): string {
  return useShop().sendsMail ? 'sent' : 'written to a file, as the shop has no mail server';
}
