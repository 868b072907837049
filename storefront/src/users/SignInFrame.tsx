import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { Button } from '../ui/Button.tsx';
import { ErrorText } from '../ui/Field.tsx';
import { GoogleButton } from './GoogleButton.tsx';
import { SignInNotice } from './SignInNotice.tsx';
import type { SignIn } from './use-sign-in.ts';

interface Props {
  signIn: SignIn;
  onSubmit: ComponentProps<'form'>['onSubmit'];
  submitLabel: string;
  otherPage: { question: string; label: string; path: string };
  children: ReactNode;
}

/** What the login and sign-up forms have around their fields. */
export function SignInFrame({ signIn, onSubmit, submitLabel, otherPage, children }: Props): ReactElement {
  return (
    <div className="grid gap-5">
      <SignInNotice signIn={signIn} />
      <form noValidate onSubmit={onSubmit} className="grid gap-4">
        {children}
        <Button type="submit" loading={signIn.busy} className="mt-1">
          {submitLabel}
        </Button>
        <ErrorText>{signIn.error}</ErrorText>
      </form>
      <p className="text-center">
        {otherPage.question}{' '}
        <a className="link" href={otherPage.path + location.search}>
          {otherPage.label}
        </a>
      </p>
      <GoogleButton />
    </div>
  );
}
