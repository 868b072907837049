import type { Uploaded } from '@motorcycle-parts/shared/catalogue/images/image-schemas';
import type { SheetPicture } from '@motorcycle-parts/shared/office/diagram-imports/diagram-import-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useDataProvider, useIsMounted } from 'react-admin';

export interface SheetPictures {
  pictures: SheetPicture[];
  failures: string[];
  /** Set while pictures are on their way. */
  progress?: { done: number; total: number };
  /** Uploads files and copies links, one after another. One that fails does not stop the rest. */
  add: (sources: (File | string)[]) => void;
}

export function useSheetPictures(): SheetPictures {
  const provider = useDataProvider();
  const isMounted = useIsMounted();
  const [pictures, setPictures] = useState<SheetPicture[]>([]);
  const [progress, setProgress] = useState<SheetPictures['progress']>();

  async function bring(source: File | string): Promise<SheetPicture> {
    if (typeof source === 'string')
      return (await provider.create('diagram-imports/pictures', { data: { link: source } })).data;
    if (source.size > LIMITS.imageBytes)
      throw new Error(`It is larger than ${LIMITS.imageBytes / 1024 / 1024} MB.`);
    const body = new FormData();
    body.set('image', source);
    const uploaded: Uploaded = (await provider.create('images', { data: body })).data;
    // The shop keeps a smaller copy, and spots in pixels are those of the original.
    const original = await createImageBitmap(source);
    const { width, height } = original;
    original.close();
    return { name: source.name, url: uploaded.data.url, width, height };
  }

  async function bringAll(sources: (File | string)[]): Promise<string[]> {
    const failures: string[] = [];
    const byName = new Map(pictures.map((picture) => [picture.name, picture]));
    for (const [done, source] of sources.entries()) {
      if (!isMounted.current) break;
      if (byName.size >= LIMITS.importedDiagrams) {
        failures.push(
          `One import takes ${LIMITS.importedDiagrams} pictures, so the last ${sources.length - done} are left out.`,
        );
        break;
      }
      setProgress({ done, total: sources.length });
      const name = typeof source === 'string' ? source : source.name;
      await bring(source).then(
        (picture) => byName.set(name, picture),
        (error: Error) => failures.push(`${name}: ${error.message}`),
      );
    }
    setPictures([...byName.values()]);
    setProgress(undefined);
    return failures;
  }

  const { mutate, data = [] } = useMutation({ mutationFn: bringAll });

  function add(sources: (File | string)[]): void {
    // Set at once, so that no preview is asked for before the pictures have come.
    setProgress({ done: 0, total: sources.length });
    mutate(sources);
  }

  return { pictures, failures: data, progress, add };
}
