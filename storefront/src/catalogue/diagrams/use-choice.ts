import { useCallback, useEffect, useEffectEvent, useState } from 'react';
import { referenceId } from './diagram-address.ts';

/** Where a reference was chosen. The other side then brings it into view. */
type Source = 'picture' | 'list' | 'address';

export interface Choice {
  chosen?: { ref: string; from: Source };
  /** The reference under the mouse. */
  pointed?: string;
  choose: (ref: string, from: Source) => void;
  point: (ref: string | undefined) => void;
  /** Writes a reference into the address, so that Back and a shared link come to it. */
  remember: (ref: string) => void;
}

function remember(ref: string): void {
  history.replaceState(history.state, '', `#${referenceId(ref)}`);
}

/** Which of a diagram's references is lit, in the picture and in the list. */
export function useChoice(references: { ref: string }[]): Choice {
  const [chosen, setChosen] = useState<Choice['chosen']>();
  const [pointed, point] = useState<string>();

  const choose = useCallback((ref: string, from: Source) => {
    setChosen({ ref, from });
    if (from !== 'picture') return;
    remember(ref);
    const rows = document.getElementById(referenceId(ref));
    rows?.parentElement?.toggleAttribute('data-laid-out', true);
    rows?.focus({ preventScroll: true });
    rows?.scrollIntoView({ block: 'nearest' });
  }, []);

  const readAddress = useEffectEvent(() => {
    const named = references.find(({ ref }) => location.hash === `#${referenceId(ref)}`);
    if (named) choose(named.ref, 'address');
  });

  useEffect(() => {
    const follow = (): void => readAddress();
    follow();
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  return { chosen, pointed, choose, point, remember };
}
