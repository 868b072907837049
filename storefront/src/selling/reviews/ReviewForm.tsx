import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { successMessage } from '@motorcycle-parts/shared/platform/attempts/send-once';
import type { Account } from '@motorcycle-parts/shared/platform/session/session';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { toast } from 'react-toastify/unstyled';
import { AccountFields } from '../../people/accounts/AccountFields.tsx';
import { Button } from '../../platform/ui/Button.tsx';
import { TextArea } from '../../platform/ui/Field.tsx';
import { filled } from '../../platform/ui/forms.ts';
import { toastFailure } from '../../platform/ui/Toasts.tsx';
import { EarlierReview } from './EarlierReview.tsx';
import { PartField, type ReviewValues } from './PartField.tsx';
import { RatingField } from './RatingField.tsx';
import { usePostReview } from './use-post-review.ts';
import { useReviewedPart } from './use-reviewed-part.ts';

const HINT = 'Shown on the home page with your name. Most of your address is hidden.';

export function ReviewForm({ account }: { account: Account }): ReactElement {
  const { control, register, handleSubmit, watch, reset, formState } = useForm<ReviewValues>({
    defaultValues: { partName: '', rating: '', comment: '' },
  });
  const { errors, isSubmitting } = formState;
  const reviewed = useReviewedPart();
  const { part, setPart } = reviewed;
  const post = usePostReview();

  const submit = handleSubmit(({ rating, comment }) =>
    post({ rating: Number(rating), comment, partId: part?._id }).then((sent) => {
      toast.success(successMessage('Review is Added', sent));
      reset();
      setPart(null);
    }, toastFailure),
  );

  return (
    <form noValidate onSubmit={submit} className="panel grid max-w-2xl gap-5">
      <EarlierReview />
      <AccountFields account={account} />
      <PartField control={control} {...reviewed} />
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
        hint={part ? `${HINT} It replaces any earlier review of yours of this part.` : HINT}
        error={errors.comment?.message}
        {...register('comment', { validate: filled('Comment is Required') })}
      />
      <Button type="submit" loading={isSubmitting} className="sm:justify-self-start">
        Submit Review
      </Button>
    </form>
  );
}
