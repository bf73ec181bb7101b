// Importing this lets a position be a Python, JSON, DOT, Mermaid, LaTeX or autograder file.
import { readFile } from '../formats/files/readFile.ts';
import { FILE_READER } from './trees.ts';

FILE_READER.supply(readFile);
