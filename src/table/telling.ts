import type { Motion } from '../engine/guides.ts';
import type { Game } from '../engine/play/game.ts';
import type { Checkpoint } from '../engine/play/runner.ts';
import { isCount, type TapeEntry } from '../engine/play/tape.ts';
import { isRecord } from '../engine/scenario/field-groups.ts';
import type { Action, Spot } from '../engine/scenario/scenario.ts';
import { worldOf } from '../engine/steps.ts';
import { type Point, samePoint } from '../space/point.ts';
import { area, covers } from '../space/shape.ts';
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

const pathsIn = (answers: readonly unknown[]) =>
  answers.flatMap((answer) => (isRecord(answer) ? ((answer['paths'] ?? []) as Spot[][]) : []));

/** The path to a place, from the latest answer that holds one; or else straight there. */
export function routeTo(at: Point, answers: readonly unknown[]): Point[] {
  return (
    pathsIn(answers)
      .findLast((path) => path.length > 0 && samePoint(flat(path.at(-1)!), at))
      ?.map(flat) ?? [at]
  );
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
export class Narrator {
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
        const answers = answersOn(tape.slice(stop.opening.entries, stop.entries));
        const moved = this.#withTheDoomed(scene, stop.world, told, answers);
        const [journeys, fallen] = [this.#journeys(moved, told, answers), fallenBetween(moved, scene)];
        if (journeys.length > 0) beats.push({ lines: stop.lines, scene: moved, journeys, fallen: [] });
        beats.push({ lines: stop.lines, scene, journeys: [], fallen });
        this.scene = scene;
      }
      [this.#world, this.#lines] = [stop.world, stop.lines];
    }
    this.#checkpoints = checkpoints.length;
    return beats;
  }

  /** The forced moves that these lines tell of a unit. */
  #forced(unit: string, told: Game['log']): Motion[] {
    const motions = new Map(Object.entries(this.#game.setting.ruleset.guides?.motions ?? {}));
    return told.filter(({ text }) => text.includes(unit)).flatMap(({ rule }) => motions.get(rule) ?? []);
  }

  #endsLower(was: Figure, { at, up }: Figure): boolean {
    const { table } = this.#game.setting.scenario;
    const ground = (point: Point) =>
      Math.max(
        0,
        ...(table?.terrain ?? []).flatMap(({ outline, height }) =>
          outline.length > 2 && covers(area(outline), point) ? [height] : [],
        ),
      );
    return up + ground(at) < was.up + ground(was.at);
  }

  /** A scene with the models that it has just lost still in it, so that one who falls or flees is seen to go first. */
  #withTheDoomed(after: Scene, world: unknown, told: Game['log'], answers: readonly unknown[]): Scene {
    const units = after.units.map((unit, index) => {
      const before = this.scene.units[index]!.figures;
      if (before.length === unit.figures.length) return unit;
      const forced = this.#forced(unit.name, told);
      const left = new Map(unit.figures.map((figure) => [figure.model, figure]));
      const lastOf = (was: Figure): Figure => {
        const kept =
          forced.includes('fall') && this.#game.setting.ruleset.snapshot(world).units[index]!.at?.[was.model];
        const fled = forced.includes('fall-back') && before.length === 1 && pathsIn(answers.slice(-1))[0]?.at(-1);
        const end = kept || fled;
        return end ? { ...was, at: flat(end) } : was;
      };
      return { ...unit, figures: before.map((was) => left.get(was.model) ?? lastOf(was)) };
    });
    return { ...after, units };
  }

  #journeys(after: Scene, told: Game['log'], answers: readonly unknown[]): Journey[] {
    return after.units.flatMap(({ name: unit, figures }, index) => {
      const before = new Map(this.scene.units[index]!.figures.map((figure) => [figure.model, figure]));
      const forced = this.#forced(unit, told);
      return figures.flatMap((figure): Journey[] => {
        const was = before.get(figure.model);
        if (!was || samePoint(was.at, figure.at)) return [];
        // Of a unit that is pushed, only the models that end lower have fallen.
        const fell = forced.includes('fall') && this.#endsLower(was, figure);
        const motion = fell ? 'fall' : (forced.find((each) => each !== 'fall') ?? 'move');
        return [{ unit, model: figure.model, through: [was.at, ...routeTo(figure.at, answers)], motion }];
      });
    });
  }
}
