import type { ReactElement } from 'react';
import { ToastContainer, toast } from 'react-toastify/unstyled';
import './toasts.css';

export const FAILURE = 'something wrong';

export function toastFailure(error: Error, autoClose?: number): void {
  const content = (
    <div>
      <p className="font-semibold">{FAILURE}</p>
      <p className="text-sm">{error.message}</p>
    </div>
  );
  toast.error(content, { autoClose });
}

export function Toasts(): ReactElement {
  return <ToastContainer theme="dark" autoClose={5000} hideProgressBar />;
}
