import { bikeAddress } from '@motorcycle-parts/shared/catalogue/bike-pages/bike-address';
import { describeBike, describeYears, modelKey } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import { coversYear } from '@motorcycle-parts/shared/catalogue/fitment/fit';
import type { Fitment, KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { ReactElement } from 'react';

/** The rows that cover the bike come first. */
export function FitmentTable({ rows, bike }: { rows: Fitment[]; bike: KnownBike | null }): ReactElement {
  const covers = (row: Fitment): boolean =>
    bike !== null && modelKey(row) === modelKey(bike) && coversYear(row, bike.year);
  const listed = rows
    .map((row, key) => ({ ...row, key, yours: covers(row) }))
    .sort((a, b) => Number(b.yours) - Number(a.yours));
  const hasNotes = rows.some(({ note }) => note);

  return (
    <table
      aria-label="Bikes that this part is listed for"
      className="mt-6 w-full text-left wrap-anywhere max-sm:text-sm [&_:is(td,th)]:px-2 [&_:is(td,th)]:py-3 sm:[&_:is(td,th)]:px-5"
    >
      <thead className="eyebrow sticky top-16 bg-white text-steel-700">
        <tr>
          <th scope="col" className="w-1/3">
            Bike
          </th>
          <th scope="col" className="w-24 sm:w-1/5">
            Years
          </th>
          {hasNotes && <th scope="col">Note</th>}
        </tr>
      </thead>
      <tbody>
        {listed.map((row) => (
          <tr
            key={row.key}
            className={`border-t border-steel-100 align-baseline ${row.yours ? 'bg-success/5' : ''}`}
          >
            <th scope="row" className="font-semibold">
              <a
                href={bikeAddress({ ...row, year: row.yours ? bike?.year : null })}
                className="underline decoration-steel-300 underline-offset-4 hover:text-accent"
              >
                {describeBike(row)}
              </a>
              {row.yours && <span className="text-sm text-success max-sm:block sm:ml-2">Your bike</span>}
            </th>
            <td>{describeYears(row)}</td>
            {hasNotes && <td className="text-steel-700">{row.note}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
