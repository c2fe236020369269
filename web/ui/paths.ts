export const productPath = (id: string): string => `/products/${id}`;
export const graphPath = (id: string): string => `/graph/${id}`;
export const comparePath = (a: string, b: string): string => `/review/${a}/${b}`;
export const searchPath = (key: string, value: string): string =>
  `/?${new URLSearchParams({ [`is.${key}`]: value }).toString()}`;
