import { mergeChoices } from '@motorcycle-parts/shared/office/imports/column-choices';
import type { Answers, ColumnChoice, Import } from '@motorcycle-parts/shared/office/imports/import-schemas';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useNotify } from 'react-admin';
import { useWrite } from '../../platform/actions/use-write.ts';

interface Steps {
  /** Reads the file again, with these answers in place of the earlier ones. */
  preview: (answers: Answers) => void;
  apply: (copyPictures: boolean) => void;
  isPending: boolean;
}

/** The calls that move an import on. Each answers with the import's new state, which the page then shows. */
export function useImportSteps({ _id: id }: Import): Steps {
  const answer = useWrite<Answers, Import>({ update: `import/${id}` });
  const apply = useWrite<Answers, Import>({ create: `import/${id}/apply` });
  const queryClient = useQueryClient();
  const notify = useNotify();
  const shown = { queryKey: ['import', 'getOne', { id }] };
  const { mutate, isPending } = useMutation({
    mutationFn: (step: () => Promise<Import>) => step(),
    onSuccess: (record) => queryClient.setQueriesData(shown, record),
    onError(error) {
      notify(error.message, { type: 'error' });
      return queryClient.invalidateQueries(shown);
    },
  });
  return {
    preview: (answers) => mutate(() => answer(answers)),
    apply: (copyPictures) => mutate(() => apply({ copyPictures })),
    isPending,
  };
}

export function withColumns(answers: Answers, choices: ColumnChoice[]): Answers {
  return { ...answers, columns: mergeChoices(answers.columns ?? [], choices) };
}
