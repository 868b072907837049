import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useIsMounted } from 'react-admin';
import { useWrite, type Write } from '../actions/use-write.ts';
import { FileFrame, type FrameProps } from './FileFrame.tsx';

interface Props<Answer> extends FrameProps, Pick<Write<FormData, Answer>, 'once'> {
  create: string;
  /** The file's name in the request. */
  field: string;
  maxBytes: number;
  tooLarge: string;
  /** How many files it still takes, if it takes several at once. */
  room?: number;
  onUploaded: (answer: Answer, sent: FormData) => void;
}

/** Uploads files as soon as they are chosen or dropped, one after another. One that fails does not stop the rest. */
export function DropZone<Answer>(props: Props<Answer>): ReactElement {
  const { field, maxBytes, tooLarge, room, onUploaded } = props;
  const write = useWrite<FormData, Answer>(props);

  async function upload(file: File): Promise<[Answer, FormData]> {
    if (file.size > maxBytes) throw new Error(tooLarge);
    const body = new FormData();
    body.set(field, file);
    return [await write(body), body];
  }

  // A file may arrive after the screen has been left, and `onUploaded` must not act then.
  const isMounted = useIsMounted();
  const {
    mutate,
    data: failures,
    isPending,
  } = useMutation({
    async mutationFn(files: File[]) {
      const failed: string[] = [];
      let left = room ?? 1;
      for (const [place, file] of files.entries()) {
        if (left === 0)
          return [...failed, `There was no room for the last ${counted(files.length - place, 'file')}.`];
        try {
          const uploaded = await upload(file);
          if (!isMounted.current) break;
          onUploaded(...uploaded);
          left--;
        } catch (error) {
          failed.push(`${file.name} was not uploaded. ${(error as Error).message}`);
        }
      }
      return failed;
    },
  });
  const problem = failures?.join(' ') || props.problem;

  return (
    <FileFrame
      {...props}
      problem={problem}
      multiple={room !== undefined}
      isBusy={isPending}
      onChoose={mutate}
    />
  );
}
