export function hasProductSegment(url: string): boolean {
  return /\/(products?|produkte?|produits?|productos?|catalogue|property|vehicle)\/[^/]/i.test(new URL(url).pathname);
}
