import { InputError, openGame } from 'affray';
import { reviewAtTable } from '#ui';
import { serve } from '../work/serve.ts';

/** Apart from the game's own worker, so that the timeline moves meanwhile, and a review can be stopped. */
export const jobs = {
  review(save: string, side: string, report: (share: number) => unknown) {
    const { game } = openGame(save);
    if (!game) throw new InputError('this game opens from its log alone, so it cannot be played again to review it');
    return reviewAtTable(game, side, (share) => void report(share));
  },
};

serve(jobs);
