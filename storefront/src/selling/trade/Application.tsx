import { api } from '@motorcycle-parts/shared/platform/api/client';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { formatDate } from '@motorcycle-parts/shared/platform/locale/locale';
import type { NewApplication, Standing } from '@motorcycle-parts/shared/selling/trade/trade-schemas';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { ErrorText, Field, TextArea } from '../../platform/ui/Field.tsx';
import { bind, filled } from '../../platform/ui/forms.ts';
import { Notice } from '../../platform/ui/Notice.tsx';
import { Panel } from '../../platform/ui/Panel.tsx';
import { Facts } from './Facts.tsx';
import { reloadMyTrade } from './use-my-trade.ts';

function ApplicationForm({ standing }: { standing: Standing }): ReactElement {
  const { company = '', phone = standing.phone, vatNumber = '', message = '' } = standing.application ?? {};
  const form = useForm<NewApplication>({ defaultValues: { company, phone, vatNumber, message } });
  const send = useMutation(
    {
      mutationFn: (body: NewApplication) => api('/me/trade/application', { method: 'POST', body }),
      onSettled: reloadMyTrade,
    },
    getQueryClient(),
  );

  return (
    <form noValidate onSubmit={form.handleSubmit((values) => send.mutate(values))} className="grid gap-4">
      <p className="text-steel-700">
        Tell us about your business, and we will answer by mail with your terms.
      </p>
      <Field
        label="Company"
        autoComplete="organization"
        required
        maxLength={LIMITS.name}
        {...bind({ form, name: 'company' }, { validate: filled('Company is Required') })}
      />
      <div className="grid gap-4 sm:grid-cols-2">
        <Field
          label="Phone"
          type="tel"
          autoComplete="tel"
          required
          maxLength={LIMITS.phone}
          {...bind({ form, name: 'phone' }, { validate: filled('Phone is Required') })}
        />
        <Field
          label="VAT number (optional)"
          autoCapitalize="characters"
          spellCheck={false}
          maxLength={LIMITS.vatNumber}
          {...form.register('vatNumber')}
        />
      </div>
      <TextArea
        label="Message (optional)"
        hint="Such as the makes that you work on, and roughly what you buy in a month."
        rows={4}
        maxLength={LIMITS.note}
        {...form.register('message')}
      />
      <Button type="submit" loading={send.isPending} className="sm:justify-self-start">
        Send application
      </Button>
      <ErrorText>{send.error?.message}</ErrorText>
    </form>
  );
}

/** The form, or where her application stands. */
export function Application({ standing }: { standing: Standing }): ReactElement {
  const { application } = standing;
  if (application?.status === 'pending') {
    const { company, phone, vatNumber, message, createdAt } = application;
    return (
      <Panel title="We have your application" current>
        <p role="status" className="mb-4 text-steel-700">
          You sent it on {formatDate(createdAt)}, and we will answer by mail. Until then you can order at our
          usual prices.
        </p>
        <Facts facts={{ Company: company, Phone: phone, 'VAT number': vatNumber, Message: message }} />
      </Panel>
    );
  }
  const isDeclined = application?.status === 'declined';
  return (
    <>
      {isDeclined && (
        <Notice>
          <strong>We could not offer you a trade account.</strong> {application.reason}
        </Notice>
      )}
      <Panel title={isDeclined ? 'Apply again' : 'Apply for a trade account'}>
        <ApplicationForm standing={standing} />
      </Panel>
    </>
  );
}
