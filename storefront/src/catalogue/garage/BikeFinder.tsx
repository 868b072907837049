import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { Button } from '../../platform/ui/Button.tsx';
import { HiddenFields } from '../../platform/ui/HiddenFields.tsx';
import { Icon } from '../../platform/ui/Icon.tsx';
import { addressOf, type BikeFields, bikeOf, fieldsOf } from '../fitment/bike-address.ts';
import { BikeSelect } from './BikeSelect.tsx';
import { FinderToggle } from './FinderToggle.tsx';
import { chooseBike } from './garage.ts';
import { MyGarage } from './MyGarage.tsx';
import { type RenderedChoices, useBikeChoices } from './use-bike-choices.ts';

interface Props {
  /** Where the form is sent without JavaScript, once each for the make, the model and the year. */
  action: string;
  /** Other parameters of the address, such as filters, that the form must send along. */
  keep?: Record<string, string>;
  button: string;
  /** For a list of parts: a narrow column on a desktop, and on a phone one line that opens, so that the parts show. */
  beside?: boolean;
  /** Takes the picker's place in a shop that lists no bikes. */
  withoutBikes?: ReactNode;
  picked: BikeFields;
  choices?: RenderedChoices;
  /** Called once the garage has the bike. The fields are empty when the rider chooses none. */
  onPick: (fields: BikeFields) => void;
}

/** The make, model and year picker, with the garage beneath it. */
export function BikeFinder({
  action,
  keep = {},
  button,
  beside,
  withoutBikes,
  picked,
  choices,
  onPick,
}: Props): ReactNode {
  // The rider's unsent choices are dropped when another bike is picked elsewhere, such as in the garage.
  const from = addressOf('', picked);
  const [draft, setDraft] = useState({ from, fields: picked });
  if (draft.from !== from) setDraft({ from, fields: picked });
  const { fields } = draft;
  const { make, model, year } = fields;
  const change = (changes: Partial<BikeFields>): void =>
    setDraft({ from, fields: { ...fields, ...changes } });

  const [isOpen, setOpen] = useState(false);
  const { data, isPlaceholderData: stale, error, refetch } = useBikeChoices(fields, choices);
  // While new choices load, the old models stay after a change of model, but not after a change of make.
  const models = stale && !model ? undefined : data?.models;

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    chooseBike(bikeOf(fields));
    onPick(fields);
  }

  if (data?.makes.length === 0 && !make) return withoutBikes;
  return (
    <div className="rounded-lg bg-bar-panel text-on-bar ring-1 ring-bar-line ring-inset">
      {beside && <FinderToggle bike={bikeOf(picked)} isOpen={isOpen} onToggle={() => setOpen(!isOpen)} />}
      <div className={beside && !isOpen ? 'max-md:not-noscript:hidden' : undefined}>
        <form
          action={action}
          aria-label="Choose your bike"
          onSubmit={submit}
          className={`grid grid-cols-2 items-center gap-2 p-3 sm:gap-3 sm:p-5 md:grid-cols-4 ${beside ? 'lg:grid-cols-1 lg:gap-2 lg:p-4' : 'lg:grid-cols-[auto_1fr_1fr_1fr_auto]'}`}
        >
          <p
            className={`headline col-span-full flex items-center gap-3 text-xl ${beside ? 'max-md:not-noscript:hidden' : 'lg:col-span-1 lg:mr-4 lg:text-2xl'}`}
          >
            <Icon name="motorbike" className="size-7 text-bar-accent lg:size-9" />
            Choose your bike
          </p>
          <HiddenFields fields={{ ...keep, modelsOf: make }} />
          <BikeSelect
            name="make"
            value={make}
            options={data?.makes}
            onChange={(value) => change({ make: value, model: '', year: '' })}
          />
          <BikeSelect
            name="model"
            value={model}
            options={models}
            disabled={!make}
            onChange={(value) => change({ model: value, year: '' })}
          />
          <BikeSelect
            name="year"
            value={year}
            options={stale ? undefined : data?.years}
            disabled={!model}
            onChange={(value) => change({ year: value })}
          />
          <Button type="submit" look="barButton">
            {button}
          </Button>
          {error && !data && (
            <p className="col-span-full text-sm">
              The bikes could not be loaded.{' '}
              <button
                type="button"
                onClick={() => refetch()}
                className="font-semibold underline underline-offset-4"
              >
                Load them again
              </button>
            </p>
          )}
        </form>
        <MyGarage onChoose={(bike) => onPick(fieldsOf(bike))} />
      </div>
    </div>
  );
}
