import type { ReactNode } from 'react';

export function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="stack tight" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function Table({ heads, children }: { heads: string[]; children: ReactNode }): ReactNode {
  return (
    <div className="table">
      <table>
        <thead>
          <tr>
            {heads.map((head) => (
              <th key={head}>{head}</th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}
