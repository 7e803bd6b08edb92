import type { Scenario } from 'affray';
import { packLink } from '#ui';
import { hrefOf, navigateAfter, route, setParams } from '../shell/route.ts';
import { latestLink } from './links.ts';

let lastAsked: { readonly topic: string | undefined; readonly href: string } | undefined;

/** Changes the question. Back undoes it; a run of changes on one `topic`, such as the distance, counts as one. */
export function ask(scenario: Scenario, topic?: string): void {
  const replace = topic !== undefined && lastAsked?.topic === topic && lastAsked.href === route.value.href;
  setParams({ q: packLink(scenario) }, { replace });
  lastAsked = { topic, href: route.value.href };
}

export const askAbout = (game: string): Promise<void> =>
  navigateAfter(latestLink(game).then((q) => hrefOf(route.value.screen, [], { q })));
