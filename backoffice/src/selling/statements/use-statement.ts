import type {
  Statement,
  StatementPeriod,
} from '@motorcycle-parts/shared/selling/statements/statement-schemas';
import { userPath } from '@motorcycle-parts/shared/selling/statements/statement-wording';
import type { UseGetOneHookValue } from 'react-admin';
import type { Row } from '../../platform/api/data-provider.ts';
import { QUIET } from '../../platform/lists/ListPage.tsx';
import { useOnly } from '../../platform/records/use-only.ts';

/** It is dropped on leaving, so that an earlier balance never shows. */
export function useStatement(email: string, period?: StatementPeriod): UseGetOneHookValue<Row<Statement>> {
  return useOnly<Statement>(userPath('statement', email), period, {
    ...QUIET,
    gcTime: 0,
    refetchOnWindowFocus: true,
  });
}
