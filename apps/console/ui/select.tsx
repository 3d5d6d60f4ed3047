import type { ReactNode } from 'react';

interface Props {
  readonly label: string;
  /** The name of the empty value. */
  readonly none: string;
  readonly options: readonly string[];
  readonly value: string;
  readonly onChange: (value: string) => void;
}

export function Select({ label, none, options, value, onChange }: Props): ReactNode {
  return (
    <select aria-label={label} value={value} onChange={({ target }) => onChange(target.value)}>
      <option value="">{none}</option>
      {options.map((option) => (
        <option key={option}>{option}</option>
      ))}
    </select>
  );
}
