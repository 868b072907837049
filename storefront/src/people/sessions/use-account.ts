import {
  type Account,
  onSessionChange,
  storedAccount,
} from '@motorcycle-parts/shared/platform/session/session';
import { useSyncExternalStore } from 'react';

export function useAccount(): Account | null {
  return useSyncExternalStore(onSessionChange, storedAccount);
}
