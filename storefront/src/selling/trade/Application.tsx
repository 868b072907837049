import { api } from '@motorcycle-parts/shared/platform/api/client';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { formatDate } from '@motorcycle-parts/shared/platform/locale/locale';
import { addressLines } from '@motorcycle-parts/shared/selling/delivery/address-lines';
import type { Address } from '@motorcycle-parts/shared/selling/delivery/delivery-schemas';
import type { NewApplication, Standing } from '@motorcycle-parts/shared/selling/trade/trade-schemas';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { Facts } from '../../platform/ui/Facts.tsx';
import { ErrorText, Field, TextArea } from '../../platform/ui/Field.tsx';
import { bind, filled } from '../../platform/ui/forms.ts';
import { Notice } from '../../platform/ui/Notice.tsx';
import { Panel } from '../../platform/ui/Panel.tsx';
import { BillingFields } from '../delivery/AddressFields.tsx';
import { blankAddress } from '../delivery/delivery-values.ts';
import { PhoneField } from '../delivery/PhoneField.tsx';
import { reloadMyTrade } from './use-my-trade.ts';

interface Props {
  standing: Standing;
  /** The shop's, which is most likely hers. */
  country: string;
}

type Values = Omit<NewApplication, 'billingAddress'> & { billing: Address };

function ApplicationForm({ standing, country }: Props): ReactElement {
  const { company = '', phone = standing.phone, vatNumber = '', message = '' } = standing.application ?? {};
  const billing = standing.application?.billingAddress ?? blankAddress(country);
  const form = useForm<Values>({ defaultValues: { company, phone, vatNumber, billing, message } });
  const send = useMutation(
    {
      mutationFn: (body: NewApplication) => api('/me/trade/application', { method: 'POST', body }),
      // What takes the form's place is shorter, and on a phone would be out of view.
      onSuccess: () => scrollTo(0, 0),
      onSettled: reloadMyTrade,
    },
    getQueryClient(),
  );

  const submit = form.handleSubmit(({ billing, ...values }) =>
    send.mutate({ ...values, billingAddress: { ...billing, name: values.company } }),
  );

  return (
    <form noValidate onSubmit={submit} className="grid gap-4">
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
        <PhoneField form={form} name="phone" />
        <Field
          label="VAT number (optional)"
          autoCapitalize="characters"
          spellCheck={false}
          maxLength={LIMITS.vatNumber}
          {...form.register('vatNumber')}
        />
      </div>
      <FormProvider {...form}>
        <BillingFields nameLabel={null} />
      </FormProvider>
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
export function Application({ standing, country }: Props): ReactElement {
  const { application } = standing;
  if (application?.status === 'pending') {
    const { company, phone, vatNumber, billingAddress, message, createdAt } = application;
    const address = billingAddress ? addressLines({ ...billingAddress, name: '' }).join(', ') : '';
    return (
      <Panel title="We have your application" current>
        <p role="status" className="mb-4 text-steel-700">
          You sent it on {formatDate(createdAt)}, and we will answer by mail. Until then you can order at our
          usual prices.
        </p>
        <Facts
          facts={{
            Company: company,
            Address: address,
            Phone: phone,
            'VAT number': vatNumber,
            Message: message,
          }}
        />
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
        <ApplicationForm standing={standing} country={country} />
      </Panel>
    </>
  );
}
