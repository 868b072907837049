import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { useFormContext } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';

/** Carries what has been entered over to the page for a quote. */
export function MakeQuote(): ReactElement {
  const { getValues, reset } = useFormContext();
  const navigate = useNavigate();

  function carryOver(): void {
    const sale = getValues();
    // Nothing is lost, so leaving must not ask about unsaved changes.
    flushSync(() => reset(sale));
    navigate('/quotes/create', { state: { sale } });
  }

  return (
    <Button fullWidth variant="text" onClick={carryOver}>
      Make a quote
    </Button>
  );
}
