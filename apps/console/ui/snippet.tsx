import { type ReactNode, useRef, useState } from 'react';

export function Snippet({ label, text }: { label: string; text: string }): ReactNode {
  const code = useRef<HTMLPreElement>(null);
  const [copied, setCopied] = useState<string>();

  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(text);
    } catch {
      // Over plain HTTP there is no clipboard, so the person's own shortcut has to do it.
      if (code.current) getSelection()?.selectAllChildren(code.current);
    }
  };

  return (
    <figure className="snippet panel" aria-label={label}>
      <figcaption className="panel-head">
        {label}
        <button
          className="button quiet"
          onClick={() => void copy()}
          onBlur={() => setCopied(undefined)}
        >
          <span aria-live="polite">{copied === text ? 'Copied' : 'Copy'}</span>
        </button>
      </figcaption>
      <pre ref={code} tabIndex={0}>
        {text}
      </pre>
    </figure>
  );
}
