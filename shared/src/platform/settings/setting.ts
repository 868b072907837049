import type { z } from 'zod';

export interface Setting<Schema extends z.ZodType = z.ZodType> {
  schema: Schema;
  /** What a new shop has. */
  initial: z.output<Schema>;
  /** Whether `GET /settings` shows it to everyone. Otherwise only those who may change it see it. */
  published: boolean;
}

/** A noun's settings by name. Spread several groups into one to read them together. */
export type SettingsGroup = Record<string, Setting>;

export type ValuesOf<Group extends SettingsGroup> = { [Name in keyof Group]: Group[Name]['initial'] };
type SchemasOf<Group extends SettingsGroup> = { [Name in keyof Group]: Group[Name]['schema'] };

export function setting<Schema extends z.ZodType>(
  schema: Schema,
  initial: z.output<Schema>,
  { published = false } = {},
): Setting<Schema> {
  return { schema, initial, published };
}

export function initialValues<Group extends SettingsGroup>(group: Group): ValuesOf<Group> {
  const entries = Object.entries(group).map(([name, { initial }]) => [name, initial]);
  return Object.fromEntries(entries);
}

export function schemasOf<Group extends SettingsGroup>(group: Group): SchemasOf<Group> {
  const entries = Object.entries(group).map(([name, { schema }]) => [name, schema]);
  return Object.fromEntries(entries);
}

/** The settings of a group that everyone may see. */
export function publishedOf(group: SettingsGroup): SettingsGroup {
  return Object.fromEntries(Object.entries(group).filter(([, { published }]) => published));
}
