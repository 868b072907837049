import { type ReactElement, useId } from 'react';
import { Button } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';

export function GoogleButton(): ReactElement {
  const reasonId = useId();
  return (
    <div className="grid gap-2 border-t border-steel-100 pt-5">
      <Button look="quiet" disabled aria-describedby={reasonId}>
        <Icon name="google" />
        Login With Google
      </Button>
      <p id={reasonId} className="text-center text-sm text-steel-700">
        Google sign-in is not set up for this shop.
      </p>
    </div>
  );
}
