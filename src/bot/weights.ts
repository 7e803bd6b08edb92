/** The bot's judgement, which is the same in every game. It was settled by play on the battles that seeds 1 to 5,500 generate. */
export const WEIGHTS = {
  /** What a whole army is worth, against the points that are still to be scored. */
  army: 1.8,
  /** What a later scoring counts for: in heading for an objective, and in holding one as a forecast ends. */
  heading: 0.6,
  holding: 0.6,
  /** The share of a unit's worth that goes with its fitness, and with its chance of obeying. */
  shaken: 0.2,
  unruly: 0.55,
  /** The share of a unit's bounty that is counted only as the last of it falls. */
  finishing: 0.7,
  /** What one point of Power, or the like, is worth against an average unit. */
  stock: 0.12,
  /** What the enemy's threats to a unit count for in a guess, and its own threats for the next turn. */
  danger: 0.3,
  menace: 0.12,
  /** What the other threats to a unit count for, beside the worst. */
  lesserThreats: 0.3,
  /** What an action's own gain counts for, beside the forecasts from it. */
  atOnce: 1,
  /** What this turn's end counts for in a forecast, against the next one's. */
  thisTurn: 0.25,
  /** How much of its dice's luck is taken off a forecast. */
  luck: 0.75,
  /** How far a player's choices stray in a forecast, and how much a rash one minds his losses. */
  whim: 0.3,
  rash: 0.2,
  /** How much one who is not rash minds where the enemy can reach him. Finding that out makes a forecast slower. */
  fear: 0,
  /** The lead that it counts on gaining by better play, and one that is still in doubt, as shares of an army. */
  edge: 0.15,
  doubtful: 0.35,
  /** How much better it expects to do in a combat than the duels show, as they are fought without its tactics. */
  tactics: 0.1,
  /** The share of a block that takes no part in a combat, when it is only just in range. */
  outlying: 0.5,
  /** How far a forecast's error in a pending fight, as things stand, is taken to last until that is fought. */
  lasting: 0.9,
  /** The share of sampled fights in which the enemy has tactics too. */
  matched: 0.25,
} as const;

/** What those become where forecasts are many. They then need less steadying by the gain at once, and can be more varied. */
const WITH_MANY = { atOnce: 0.35, thisTurn: 0.65, luck: 1, whim: 0.9, fear: 0.6, edge: 0, matched: 0.75, tactics: 0 };

/** The weights that depend on how many forecasts there are. */
export type Weights = Readonly<typeof WITH_MANY>;

export function weightsAt(strength: number): Weights {
  const share = 1 - 1 / (strength * Math.sqrt(strength));
  const weights = { ...WITH_MANY };
  let key: keyof Weights;
  for (key in weights) weights[key] = WEIGHTS[key] + share * (WITH_MANY[key] - WEIGHTS[key]);
  return weights;
}
