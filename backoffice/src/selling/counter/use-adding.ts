import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { useRef, useState } from 'react';
import { useDataProvider } from 'react-admin';
import { useFormContext } from 'react-hook-form';
import { ONLY } from '../../platform/api/data-provider.ts';
import { type ScanOutcome, type ScanStep, type Scans, useScans } from '../../platform/scanning/use-scans.ts';
import type { CounterValues } from './counter-values.ts';
import { hasWord, searchFor } from './part-search.ts';

/** A scan that added nothing. It stays in sight, because the next scan's outcome would hide it. */
export interface Miss {
  text: string;
  /** The parts that its code may mean. */
  choices: Part[];
}

export interface Adding extends Pick<Scans, 'field' | 'outcome'> {
  /** A quote reserves nothing, so it may be for more than there is. */
  anyQuantity: boolean;
  misses: Miss[];
  scan(code: string): void;
  pick(part: Part): void;
  dismiss(miss: Miss): void;
  /** Does the work once the scans under way have ended. Later scans wait for it. */
  inTurn: Scans['inTurn'];
  /** Whether a miss has come since this was last asked, and has not been dismissed. */
  hasNewMiss(): boolean;
  clear(): void;
}

const MISSES_SHOWN = 5;
const DIRTY = { shouldDirty: true };

/** Puts scanned and chosen parts on the form's lines, one after the other. */
export function useAdding(anyQuantity = false): Adding {
  const { getValues, setValue, clearErrors } = useFormContext<CounterValues>();
  const provider = useDataProvider();
  const { field, outcome, show, inTurn, forget } = useScans();
  const [misses, setMisses] = useState<Miss[]>([]);
  const newMisses = useRef(new Set<string>());

  function add(part: Part): ScanOutcome {
    const lines = getValues('lines');
    const index = lines.findIndex((line) => line.part._id === part._id);
    const quantity = (Number(lines[index]?.quantity) || 0) + 1;
    if (quantity > part.maxqty && !part.backorder && !anyQuantity) {
      const left = part.maxqty ? `Only ${part.maxqty}` : 'None';
      return {
        ok: false,
        text: `${left} of ${part.name} available. If the shelf has more, correct its stock.`,
      };
    }
    if (index < 0 && lines.length + getValues('extras').length >= LIMITS.orderLines)
      return {
        ok: false,
        text: `${part.name} was not added: an order has at most ${LIMITS.orderLines} lines.`,
      };

    if (lines.length === 0) clearErrors('lines');
    if (index < 0) setValue('lines', [...lines, { part, quantity: '1', ownPrice: null }], DIRTY);
    else setValue(`lines.${index}.quantity`, String(quantity), DIRTY);
    return { ok: true, text: `${quantity} × ${part.name}` };
  }

  async function take(step: ScanStep, choices: Part[] = []): Promise<void> {
    const { ok, text } = await show(step);
    if (ok) return;
    const miss = { text, choices };
    newMisses.current.add(miss.text);
    setMisses((earlier) => [...earlier.filter((each) => each.text !== text), miss].slice(-MISSES_SHOWN));
  }

  async function lookUp(code: string): Promise<void> {
    const choices: Part[] = [];
    await take(async () => {
      const { data } = await provider
        .getOne('counter/parts', { ...ONLY, meta: { query: { code } } })
        .catch((error: Error) => {
          throw new Error(`${code} was not added. ${error.message}`);
        });
      const [only, another]: Part[] = data.items;
      if (!only && hasWord(code)) choices.push(...(await provider.getList('parts', searchFor(code, 5))).data);
      if (choices.length) return { ok: false, text: `Which part do you mean by “${code}”?` };
      if (!only) return { ok: false, text: `No part has the code ${code}. Nothing was added.` };
      if (!another) return add(only);
      choices.push(...data.items);
      return { ok: false, text: `Several parts have the code ${code}. Choose one.` };
    }, choices);
  }

  return {
    field,
    outcome,
    anyQuantity,
    misses,
    scan: (code) => inTurn(() => lookUp(code)),
    pick: (part) => inTurn(() => take(() => add(part))),
    dismiss(miss) {
      newMisses.current.delete(miss.text);
      setMisses((all) => all.filter((each) => each !== miss));
    },
    inTurn,
    hasNewMiss() {
      const hasAny = newMisses.current.size > 0;
      newMisses.current.clear();
      return hasAny;
    },
    clear() {
      forget();
      setMisses([]);
    },
  };
}
