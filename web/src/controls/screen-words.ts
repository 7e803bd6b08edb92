/** The library's messages end by naming the command that helps. Here a screen does. */
const SCREENS: readonly (readonly [command: RegExp, screen: string])[] = [
  [/"affray (import" turns|odds FILE ).*$/, 'import it on the Armies screen'],
  [/"affray import" makes.*$/, '“Export”, on an army’s page, makes one'],
  [/"affray replay".*$/, 'open it on the Table, or in the Referee if it is a single fight'],
  [/"affray play .*$/, 'the Table and the Referee save them'],
  [/"affray template .*$/, '“A spreadsheet to fill in”, on the Armies screen, has them all'],
];

export const inScreenWords = (message: string): string =>
  SCREENS.reduce((words, [command, screen]) => words.replace(command, screen), message);
