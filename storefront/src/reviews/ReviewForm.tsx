import { api } from '@motorcycle-parts/shared/api/client';
import { LIMITS } from '@motorcycle-parts/shared/api/limits';
import type { Account } from '@motorcycle-parts/shared/users/session';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { toast } from 'react-toastify/unstyled';
import { Button } from '../ui/Button.tsx';
import { TextArea } from '../ui/Field.tsx';
import { filled } from '../ui/forms.ts';
import { toastFailure } from '../ui/Toasts.tsx';
import { AccountFields } from '../users/AccountFields.tsx';
import { PartField } from './PartField.tsx';
import { RatingField } from './RatingField.tsx';
import { useReviewedPart } from './use-reviewed-part.ts';

export function ReviewForm({ account }: { account: Account }): ReactElement {
  const { register, handleSubmit, watch, reset, formState } = useForm({
    defaultValues: { rating: '', comment: '' },
  });
  const { errors, isSubmitting } = formState;
  const reviewed = useReviewedPart();
  const { part, setPart } = reviewed;

  const submit = handleSubmit(({ rating, comment }) =>
    api('/review', { method: 'POST', body: { rating: Number(rating), comment, partId: part?._id } }).then(
      () => {
        toast.success('Review is Added');
        reset();
        setPart(null);
      },
      toastFailure,
    ),
  );

  return (
    <form noValidate onSubmit={submit} className="panel grid max-w-2xl gap-5">
      <AccountFields account={account} />
      <PartField {...reviewed} />
      <RatingField
        rating={Number(watch('rating'))}
        error={errors.rating?.message}
        control={register('rating', { required: 'Rating is Required' })}
      />
      <TextArea
        label="Comment"
        rows={5}
        required
        maxLength={LIMITS.comment}
        hint="Shown on the home page with your name. Most of your address is hidden."
        error={errors.comment?.message}
        {...register('comment', { validate: filled('Comment is Required') })}
      />
      <Button type="submit" loading={isSubmitting} className="sm:justify-self-start">
        Submit Review
      </Button>
    </form>
  );
}
