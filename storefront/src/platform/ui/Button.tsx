import type { ComponentProps, MouseEvent, ReactElement } from 'react';

const LOOKS = {
  primary: 'border-edge bg-brand text-on-brand hover:border-ink hover:bg-ink hover:text-white',
  outline: 'border-ink text-ink hover:bg-ink hover:text-white',
  quiet: 'border-steel-300 bg-white text-ink hover:border-ink',
  racing: 'border-transparent bg-racing text-ink hover:bg-white',
  onDark: 'border-steel-700 text-white hover:border-white',
  barButton: 'border-transparent bg-bar-button text-on-bar-button hover:bg-on-bar hover:text-bar',
  onBar: 'border-bar-edge text-on-bar hover:border-on-bar',
};

export interface ButtonStyle {
  look?: keyof typeof LOOKS;
  small?: boolean;
  className?: string;
}

/** Makes a link look like a button. */
export function buttonClass({ look = 'primary', small, className = '' }: ButtonStyle = {}): string {
  return `button-frame ${LOOKS[look]} ${small ? 'min-h-10 px-4' : 'min-h-12 px-6'} ${className}`;
}

type Props = ComponentProps<'button'> & ButtonStyle & { loading?: boolean };

function ignore(event: MouseEvent): void {
  event.preventDefault();
}

/** While loading it ignores presses but is not disabled, which would drop the keyboard's focus. */
export function Button({ look, small, className, loading, children, ...rest }: Props): ReactElement {
  return (
    <button
      type="button"
      {...rest}
      {...(loading && { 'aria-disabled': true, onClick: ignore })}
      className={buttonClass({ look, small, className })}
    >
      {loading && (
        <span className="size-4 rounded-full border-2 border-current border-r-transparent motion-safe:animate-spin" />
      )}
      {loading ? 'loading' : children}
    </button>
  );
}
