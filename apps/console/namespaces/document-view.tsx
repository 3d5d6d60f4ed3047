import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useDraft } from '../change/use-draft.js';
import { paths } from '../lib/paths.js';
import { Editor } from '../ui/editor.js';
import { Empty } from '../ui/empty.js';
import { Notice } from '../ui/notice.js';

/** The document, for somebody who may not change it. */
export function DocumentView({ name, yaml }: { name: string; yaml?: string }): ReactNode {
  const { draft } = useDraft(name);
  return (
    <div className="stack">
      {draft && (
        <Notice title="This browser holds a draft of this namespace">
          Sign in with a token that may change {name} to go on with it.
        </Notice>
      )}
      {yaml === undefined ? (
        <Empty title="There is no such namespace">
          <p>
            If it was deleted, it still has its <Link href={paths.history(name)}>history</Link>.
          </p>
        </Empty>
      ) : (
        <div className="panel">
          <Editor label="Document" text={yaml} />
        </div>
      )}
    </div>
  );
}
