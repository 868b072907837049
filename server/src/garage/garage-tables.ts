export interface GarageTables {
  garage_bikes: { user_id: number; position: number; make: string; model: string; year: number | null };
}
