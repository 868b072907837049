import { LIMITS } from '@motorcycle-parts/shared/api/limits';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { Button } from '../ui/Button.tsx';
import { CONTROL_CLASS } from '../ui/Field.tsx';
import { Icon } from '../ui/Icon.tsx';

export function PartSearch({ q, onSearch }: { q: string; onSearch: (q: string) => void }): ReactElement {
  const { register, handleSubmit } = useForm({ values: { q } });
  return (
    <search className="w-full sm:w-96">
      <form onSubmit={handleSubmit((values) => onSearch(values.q.trim()))} className="flex gap-2">
        <input
          type="search"
          aria-label="Search parts"
          placeholder="Search parts"
          maxLength={LIMITS.search}
          className={CONTROL_CLASS}
          {...register('q')}
        />
        <Button type="submit" look="outline" small>
          <Icon name="magnify" />
          Search
        </Button>
      </form>
    </search>
  );
}
