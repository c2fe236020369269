import { withRoom } from './arrays.js';

// A node is five numbers. Siblings form a binary tree that branches on the bits of their characters.
const [CHARACTER, CHILD, SIBLINGS, WORD_NUMBER, NODE_SIZE] = [0, 1, 2, 4, 5];
const ROOT = NODE_SIZE;
/** Stands for no node and no word. It has no children. */
const NONE = 0;
/** Words that agree in so many characters are the same. */
const MAX_LENGTH = 40;

const isDigit = (character: number): boolean => character >= 0x30 && character <= 0x39;

/** Numbers words from 1, in a trie that finds them whole, by their start, or misspelt. */
export class Vocabulary {
  readonly savedAs = 'Vocabulary';
  private nodes = new Int32Array(ROOT + NODE_SIZE);
  private length = ROOT + NODE_SIZE;
  private wordCount = 0;

  add(word: string): number {
    const length = Math.min(word.length, MAX_LENGTH);
    const nodes = (this.nodes = withRoom(this.nodes, this.length + length * NODE_SIZE));
    let node = ROOT;
    for (let at = 0; at < length; at += 1) {
      const link = this.#linkTo(node, word.charCodeAt(at));
      if (nodes[link] === NONE) {
        nodes[link] = this.length;
        nodes[this.length + CHARACTER] = word.charCodeAt(at);
        this.length += NODE_SIZE;
      }
      node = nodes[link]!;
    }
    return (nodes[node + WORD_NUMBER] ||= ++this.wordCount);
  }

  /** 0 for an unknown word. */
  numberOf(word: string): number {
    return this.nodes[this.#nodeOf(word) + WORD_NUMBER]!;
  }

  /** The longer words that start so. */
  completionsOf(start: string): number[] {
    const { nodes } = this;
    const found: number[] = [];
    const waiting = [nodes[this.#nodeOf(start) + CHILD]!];
    for (let node = waiting.pop(); node !== undefined; node = waiting.pop()) {
      if (node === NONE) continue;
      if (nodes[node + WORD_NUMBER] !== NONE) found.push(nodes[node + WORD_NUMBER]!);
      waiting.push(nodes[node + CHILD]!, nodes[node + SIBLINGS]!, nodes[node + SIBLINGS + 1]!);
    }
    return found;
  }

  /** A typo is a letter too many, too few or wrong, or two that changed places. */
  withinTypos(word: string, allowed: number): Set<number> {
    const { nodes } = this;
    const found = new Set<number>();
    const step = (node: number, at: number): number => nodes[this.#linkTo(node, word.charCodeAt(at))]!;
    function tryChildren(child: number, at: number, left: number): void {
      if (child === NONE) return;
      if (!isDigit(nodes[child + CHARACTER]!)) {
        walk(child, at, left);
        if (at < word.length) walk(child, at + 1, left);
      }
      tryChildren(nodes[child + SIBLINGS]!, at, left);
      tryChildren(nodes[child + SIBLINGS + 1]!, at, left);
    }
    function walk(node: number, at: number, left: number): void {
      if (node === NONE) return;
      if (at < word.length) walk(step(node, at), at + 1, left);
      else if (nodes[node + WORD_NUMBER] !== NONE) found.add(nodes[node + WORD_NUMBER]!);
      if (left === 0) return;
      if (at < word.length) walk(node, at + 1, left - 1);
      if (at + 1 < word.length) walk(step(step(node, at + 1), at), at + 2, left - 1);
      tryChildren(nodes[node + CHILD]!, at, left - 1);
    }
    walk(ROOT, 0, allowed);
    return found;
  }

  #nodeOf(word: string): number {
    let node = ROOT;
    for (let at = 0; at < Math.min(word.length, MAX_LENGTH); at += 1) {
      node = this.nodes[this.#linkTo(node, word.charCodeAt(at))]!;
    }
    return node;
  }

  /** The place that holds the node's child for a character, or that would. */
  #linkTo(node: number, character: number): number {
    const { nodes } = this;
    let link = node + CHILD;
    for (let bits = character; nodes[link] !== NONE && nodes[nodes[link]! + CHARACTER] !== character; bits >>= 1) {
      link = nodes[link]! + SIBLINGS + (bits & 1);
    }
    return link;
  }
}
