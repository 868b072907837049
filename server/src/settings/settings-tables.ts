/** Things that happen to a shop once. */
export type Milestone = 'created' | 'trading';

export interface SettingsTables {
  /** One row for each setting that the owner has saved. The value is JSON. */
  settings: { name: string; value: string };
  milestones: { name: Milestone; reached_at: string };
}
