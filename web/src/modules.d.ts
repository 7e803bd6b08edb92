declare module '*?thread' {
  const url: string;
  export default url;
}

declare module 'virtual:table-code';

declare module 'virtual:catalogue' {
  import type { Ruleset, Scenario } from 'affray';

  export const catalogue: readonly (Pick<Ruleset, 'id' | 'name' | 'edition' | 'die' | 'map' | 'summary'> & {
    readonly readsRosters?: true;
  })[];
  /** The first game's plainest fight. */
  export function opening(): Promise<Scenario>;
}

declare module 'virtual:examples' {
  import type { Scenario } from 'affray';

  export interface Example {
    readonly name: string;
    readonly game: string;
    readonly title: string;
    readonly kind: 'fight' | 'battle';
    readonly onTable: boolean;
    load(): Promise<Scenario>;
  }

  /** The plainest first. */
  export const examples: readonly Example[];
}
