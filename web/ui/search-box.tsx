import type { ReactNode } from 'react';

/** The API's limit. */
const LONGEST_QUERY = 500;

interface Props {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

export function SearchBox({ label, value, onChange }: Props): ReactNode {
  return (
    <input
      type="search"
      aria-label={label}
      placeholder={label}
      maxLength={LONGEST_QUERY}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
