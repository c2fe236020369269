// The thread that parses, classifies and extracts pages.
export { runTask as default } from '../src/threads/tasks.js';
