import type { ReactElement } from 'react';
import { handOnFocus } from '../../platform/browser/hand-on-focus.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { ErrorText } from '../../platform/ui/Field.tsx';
import { Notice } from '../../platform/ui/Notice.tsx';

export function Unavailable({ message, retry }: { message: string; retry?: () => unknown }): ReactElement {
  return (
    <div className="grid justify-items-start gap-3">
      <ErrorText>{message}</ErrorText>
      {retry && (
        <Button ref={handOnFocus} look="outline" small onClick={() => retry()}>
          Try again
        </Button>
      )}
    </div>
  );
}

export function Checking(): ReactElement {
  return (
    <div className="grid gap-3">
      <Notice>
        <strong>We are checking your payment.</strong> Please do not pay again.
      </Notice>
      <p className="text-steel-700">
        This page updates by itself. You can also close it: we will e-mail you once the payment is through.
      </p>
    </div>
  );
}
