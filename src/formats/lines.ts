import { TextDocument } from 'vscode-languageserver-textdocument';

/** Turns an offset in this text into a line and a column, both counted from 1. */
export function linesOf(text: string): (offset: number) => { line: number; column: number } {
  const document = TextDocument.create('', '', 0, text);
  return (offset) => {
    const { line, character } = document.positionAt(offset);
    return { line: line + 1, column: character + 1 };
  };
}
