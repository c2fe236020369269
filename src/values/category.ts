export const CATEGORY_SEPARATOR = ' > ';

/** Each level's whole path, from the widest: `Garden`, then `Garden > Pumps`. */
export function categoryPaths(category: string[]): string[] {
  return category.map((_, depth) => category.slice(0, depth + 1).join(CATEGORY_SEPARATOR));
}
