import type { Generated } from 'kysely';

export interface GarageTables {
  garage_bikes: {
    id: Generated<number>;
    user_id: number;
    bike_key: string;
    make: string;
    model: string;
    year: number | null;
  };
}
