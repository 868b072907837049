export {};

declare module '../../platform/database/tables.ts' {
  interface Tables {
    fitment: {
      part_id: number;
      position: number;
      /** As it was typed. */
      make: string;
      model: string;
      model_key: string;
      year_from: number | null;
      year_to: number | null;
      note: string;
    };
  }
}
