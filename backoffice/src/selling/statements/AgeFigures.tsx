import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { Ages } from '@motorcycle-parts/shared/selling/statements/statement-schemas';
import { AGES, ageWords } from '@motorcycle-parts/shared/selling/statements/statement-wording';
import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { Panel } from '../../platform/layout/Section.tsx';
import { TONES } from '../../platform/theme/colours.ts';

const style = {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(96px, 1fr))',
  gap: '10px 16px',
  m: 0,
  '& dt': { typography: 'caption', color: 'text.secondary' },
  '& dd': { m: 0, fontWeight: 600, overflowWrap: 'anywhere' },
  '& .none': { fontWeight: 400, color: 'text.secondary' },
};

const large = { display: 'flex', flexWrap: 'wrap', gap: '8px 32px', '& dd': { typography: 'h1', m: 0 } };

interface Props {
  /** By label. One that is 0 is left out, unless it is the first. */
  totals: Record<string, number>;
  ages: Ages;
  currency: string;
}

/** What is owed, and under it how late that is. */
export function AgeFigures({ totals, ages, currency }: Props): ReactElement {
  const shown = Object.entries(totals).filter(([, amount], index) => amount || index === 0);
  return (
    <>
      <Box component="dl" sx={{ ...style, ...large }}>
        {shown.map(([label, amount]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd style={{ color: label === 'Overdue' ? TONES.bad.color : undefined }}>
              {formatMoney(amount, currency)}
            </dd>
          </div>
        ))}
      </Box>
      {AGES.some((age) => age !== 'notDue' && ages[age] > 0) && (
        <Panel>
          <Box component="dl" sx={style}>
            {AGES.map((age) => (
              <div key={age}>
                <dt>{ageWords(age)}</dt>
                <dd className={ages[age] ? undefined : 'none'}>{formatMoney(ages[age], currency)}</dd>
              </div>
            ))}
          </Box>
        </Panel>
      )}
    </>
  );
}
