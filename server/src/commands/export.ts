import { open } from 'node:fs/promises';
import type { Writable } from 'node:stream';
import type { ExportQuery } from '@motorcycle-parts/shared/office/imports/import-schemas';
import { writeExport } from '../office/exports/write-export.ts';
import { openShop } from '../open-shop.ts';
import { OperatorError } from '../platform/config/operator-error.ts';
import { readConfig } from '../read-config.ts';

async function destination(file: string | undefined): Promise<Writable> {
  if (!file) return process.stdout;
  try {
    return (await open(file, 'w')).createWriteStream();
  } catch (error) {
    throw new OperatorError(`Cannot write ${file} (${(error as NodeJS.ErrnoException).code}).`);
  }
}

export async function exportFile(file: string | undefined, options: Partial<ExportQuery>): Promise<void> {
  const format = options.format ?? (/\.xlsx$/i.test(file ?? '') ? 'xlsx' : 'csv');
  if (format === 'xlsx' && !file && process.stdout.isTTY)
    throw new OperatorError('Name a file for the workbook.');
  const { db } = await openShop(readConfig(process.env));
  try {
    await writeExport(db, { format, content: options.content }, await destination(file));
  } catch (error) {
    // A reader such as `head` may stop early.
    if ((error as NodeJS.ErrnoException).code !== 'EPIPE') throw error;
  } finally {
    await db.destroy();
  }
}
