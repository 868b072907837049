import type { ReactElement } from 'react';
import { ArrayInput, SimpleFormIterator } from 'react-admin';
import { Section } from '../../platform/layout/Section.tsx';
import { AddPart } from './AddPart.tsx';
import type { CounterLine, CounterValues } from './counter-values.ts';
import { ExtraInputs } from './ExtraInputs.tsx';
import { LINES_STYLE } from './line-parts.tsx';
import { PartLine } from './PartLine.tsx';
import { type Adding, useAdding } from './use-adding.ts';
import { useQuotes } from './use-counter-quote.ts';

export function Lines({ adding }: { adding: Adding }): ReactElement {
  const quotes = useQuotes();

  // The order names its total, so it waits for the price of what was typed last.
  async function validate(lines: CounterLine[], values: CounterValues): Promise<string | undefined> {
    if (lines.length + values.extras.length === 0) return 'Add at least one part.';
    return quotes.fetch(values).then(
      () => undefined,
      () => 'There is no total yet.',
    );
  }

  return (
    <Section title="Parts">
      <AddPart adding={adding} />
      <ArrayInput source="lines" validate={validate}>
        <SimpleFormIterator disableAdd sx={LINES_STYLE}>
          <PartLine adding={adding} />
        </SimpleFormIterator>
      </ArrayInput>
      <ExtraInputs adding={adding} />
    </Section>
  );
}

/** The lines' editor, for a form that holds CounterValues and has no need to wait for scans. */
export function LineInputs({ anyQuantity }: { anyQuantity?: boolean }): ReactElement {
  return <Lines adding={useAdding(anyQuantity)} />;
}
