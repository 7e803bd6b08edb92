import type { Game } from '../engine/game.ts';
import { isRecord } from '../engine/field-groups.ts';
import type { Motion } from '../engine/guides.ts';
import type { Checkpoint } from '../engine/runner.ts';
import type { Action, Spot } from '../engine/scenario.ts';
import { worldOf } from '../engine/steps.ts';
import { isCount, type TapeEntry } from '../engine/tape.ts';
import { type Point, samePoint } from '../space/point.ts';
import { type Figure, type Scene, sceneOf } from './scene.ts';

/** One model's way from where it stood to where it stands. */
export interface Journey {
  readonly unit: string;
  readonly model: number;
  readonly through: readonly Point[];
  readonly motion: Motion | 'move';
}

export interface Cast {
  readonly unit: string;
  readonly name: string;
  readonly sides: number;
  readonly faces: readonly number[];
  readonly needs: string | undefined;
}

export interface Aim {
  readonly unit: string;
  readonly target: string;
}

/** One thing for a board to show before the next: some dice, or a change on the table. */
export interface Beat {
  /** How many lines of the log have been told once it is shown. */
  readonly lines: number;
  readonly scene: Scene;
  readonly journeys: readonly Journey[];
  readonly fallen: readonly { readonly side: string; readonly figure: Figure }[];
  readonly cast?: Cast;
  readonly aim?: Aim | undefined;
}

const flat = ([x, y]: Spot): Point => [x, y];

/** The path to a place, from the latest answer that holds one; or else straight there. */
export function routeTo(at: Point, answers: readonly unknown[]): Point[] {
  const paths = answers.flatMap((answer) => (isRecord(answer) ? ((answer['paths'] ?? []) as Spot[][]) : []));
  return paths.findLast((path) => path.length > 0 && samePoint(flat(path.at(-1)!), at))?.map(flat) ?? [at];
}

const answersOn = (tape: readonly TapeEntry[]) => tape.flatMap((entry) => ('answer' in entry ? [entry.answer] : []));

/** Who is going for whom, in the action that had begun by this point. */
export function aimAt(
  tape: readonly TapeEntry[],
  { opening, entries }: Pick<Checkpoint<unknown>, 'opening' | 'entries'>,
): Aim | undefined {
  const entry = tape.slice(opening.entries, entries).find((each) => 'choice' in each && each.choice === 'action');
  const { unit, target } = entry && 'answer' in entry ? (entry.answer as Action) : { unit: '' };
  return target === undefined ? undefined : { unit, target };
}

function fallenBetween(before: Scene, after: Scene): Beat['fallen'] {
  return before.units.flatMap(({ side, figures }, index) => {
    const left = new Set(after.units[index]!.figures.map(({ model }) => model));
    return figures.filter(({ model }) => !left.has(model)).map((figure) => ({ side, figure }));
  });
}

/** The table once so many lines of the log had been written. */
export function sceneAfter(game: Game, lines: number): Scene {
  const own = lines - game.prologue.length;
  const { checkpoints } = game;
  const { next, cursor } = checkpoints.find((each) => each.lines >= own) ?? game.checkpoint;
  return sceneOf(game.setting, worldOf(next), cursor.scored);
}

/** Follows a game, and says what has happened since it was last asked. */
export class Teller {
  scene: Scene;
  readonly #game: Game;
  #world: unknown;
  #checkpoints: number;
  #lines: number;

  constructor(game: Game) {
    const { waiting, checkpoint } = game;
    this.#game = game;
    this.#world = (waiting.kind === 'choice' && waiting.world) || worldOf(checkpoint.next);
    this.#checkpoints = game.checkpoints.length;
    this.#lines = game.log.length;
    this.scene = sceneOf(game.setting, this.#world, checkpoint.cursor.scored);
  }

  /** The world that `scene` shows. */
  get world(): unknown {
    return this.#world;
  }

  catchUp(): Beat[] {
    const game = this.#game;
    const { checkpoints, checkpoint, waiting, log, tape, prologue } = game;
    const stops = checkpoints
      .slice(this.#checkpoints)
      .map((each) => ({ ...each, world: worldOf(each.next), lines: each.lines + prologue.length }));
    const world = (waiting.kind === 'choice' && waiting.world) || (stops.at(-1)?.world ?? this.#world);
    const beats: Beat[] = [];
    for (const stop of [...stops, { ...checkpoint, world, lines: log.length, entries: tape.length }]) {
      const told = log.slice(this.#lines, stop.lines);
      told.forEach(({ kind, entries }, index) => {
        const entry = kind === 'roll' ? tape[entries - 1] : undefined;
        if (!entry || !('roll' in entry) || isCount(entry.thrown)) return;
        const cast = {
          unit: entry.unit,
          name: entry.roll,
          sides: entry.sides,
          faces: entry.thrown,
          needs: entry.needs,
        };
        beats.push({
          lines: this.#lines + index + 1,
          scene: this.scene,
          journeys: [],
          fallen: [],
          cast,
          aim: aimAt(tape, stop),
        });
      });
      if (stop.world !== this.#world || told.length > 0) {
        const scene = sceneOf(game.setting, stop.world, stop.cursor.scored);
        const journeys = this.#journeys(scene, told, tape.slice(stop.opening.entries, stop.entries));
        beats.push({ lines: stop.lines, scene, journeys, fallen: fallenBetween(this.scene, scene) });
        this.scene = scene;
      }
      [this.#world, this.#lines] = [stop.world, stop.lines];
    }
    this.#checkpoints = checkpoints.length;
    return beats;
  }

  #journeys(after: Scene, told: Game['log'], tape: readonly TapeEntry[]): Journey[] {
    const motions = new Map(Object.entries(this.#game.setting.ruleset.guides?.motions ?? {}));
    const answers = answersOn(tape);
    return after.units.flatMap(({ name: unit, figures }, index) => {
      const before = new Map(this.scene.units[index]!.figures.map((figure) => [figure.model, figure]));
      const forced = told.filter(({ text }) => text.includes(unit)).flatMap(({ rule }) => motions.get(rule) ?? []);
      return figures.flatMap(({ model, at, up }): Journey[] => {
        const was = before.get(model);
        if (!was || samePoint(was.at, at)) return [];
        // Of a unit that is pushed, only the models that end lower have fallen.
        const motion =
          forced.includes('fall') && up < was.up
            ? 'fall'
            : (forced.find((each) => each !== 'fall') ?? forced[0] ?? 'move');
        return [{ unit, model, through: [was.at, ...routeTo(at, answers)], motion }];
      });
    });
  }
}
