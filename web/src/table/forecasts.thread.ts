import { type Action, type Game, type Scenario, startGame } from 'affray';
import { actionForecast, chargeForecasts, choiceForecast, type Drag, type GameOptions } from '#ui';
import { serve } from '../work/serve.ts';

let game: Game;
let terms: string | undefined;

/** The odds, from a copy of the game, so that a long sum never delays a move. */
export const jobs = {
  follow(save: string) {
    const { scenario, mode, ask, tape = [] } = JSON.parse(save) as GameOptions & { scenario: Scenario };
    const given = JSON.stringify([scenario, mode, ask]);
    if (given === terms) game.follow(tape);
    else game = startGame(scenario, { mode, ask, tape });
    terms = given;
  },
  charges: (drag: Drag) => chargeForecasts(game, drag),
  action: (action: Action) => actionForecast(game, action),
  choice: () => choiceForecast(game),
};

serve(jobs);
