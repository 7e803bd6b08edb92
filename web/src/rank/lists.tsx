import type { Ranking } from 'affray';
import {
  attackText,
  bestAttack,
  bestFirst,
  heatOf,
  medianText,
  nameOfRow,
  picksText,
  pointsText,
  priceText,
  type RankedAttack,
  type RankedUnit,
  titleOf,
  valueText,
} from '#ui';
import { sentence } from '../controls/Notice.tsx';

export type ShowOdds = (row: RankedUnit, enemy: string, attack: RankedAttack) => void;

function Value({ value, margin }: { value: number; margin?: number | undefined }) {
  return (
    <b className="value" data-heat={heatOf(value)}>
      {valueText(value, margin)}
    </b>
  );
}

interface UnitsProps {
  readonly ranking: Ranking;
  readonly rows: readonly RankedUnit[];
  readonly onOpen: (row: RankedUnit) => void;
}

export function Units({ ranking, rows, onOpen }: UnitsProps) {
  const ways = ranking.ways.length > 1 ? ranking.ways : [];
  return (
    <>
      <ol className="menu ranked">
        {rows.map((row) => {
          const [[best], place] = [bestFirst(row.targets), ranking.rows.indexOf(row)];
          return (
            <li key={place}>
              <button className="row apart" onClick={() => onOpen(row)}>
                <span className="grow">
                  <b>{row.unit}</b> {picksText(row)}
                  <span className="kit">
                    {row.listed && rows.some((other) => other !== row && other.unit === row.unit) && 'As it is now · '}
                    {pointsText(row.points)} points · fair price {priceText(row)}
                    {best!.value > 0 && ` · best against ${best!.enemy}`}
                  </span>
                  <span className="kit">
                    {ways
                      .filter((way) => way in row.ways)
                      .map((way) => `${titleOf(way)} ${valueText(row.ways[way])}`)
                      .join(' · ')}
                  </span>
                </span>
                <Value {...row} />
              </button>
            </li>
          );
        })}
      </ol>
      <p className="small muted">{medianText(ranking)}</p>
    </>
  );
}

export function Targets({ row, onOdds }: { row: RankedUnit; onOdds: ShowOdds }) {
  return (
    <ol className="menu ranked" aria-label={`Targets for ${nameOfRow(row)}, best first`}>
      {bestFirst(row.targets).map((target) => {
        const [{ enemy, ways, reason }, best] = [target, bestAttack(target)];
        return (
          <li key={enemy}>
            <button className="row apart" disabled={!best} onClick={() => onOdds(row, enemy, best!)}>
              <span className="grow">
                <b>{enemy}</b>
                {Object.entries(ways).map(([way, attack]) => (
                  <span className="kit" key={way}>
                    {titleOf(way)} {valueText(attack.value)}: {attackText(attack)}
                  </span>
                ))}
                {(reason || !best) && <span className="kit">{sentence(reason ?? 'it has no attack')}</span>}
              </span>
              {best && <Value {...best} />}
            </button>
          </li>
        );
      })}
    </ol>
  );
}

export function Answers({ ranking: { enemies, rows }, onOdds }: { ranking: Ranking; onOdds: ShowOdds }) {
  return (
    <ul className="menu ranked" aria-label="The best answer to each enemy">
      {enemies.map(({ unit, points, answer, next }, place) => {
        const row = answer && rows[answer.row]!;
        const attack = row && bestAttack(row.targets[place]!)!;
        return (
          <li key={unit}>
            <button className="row apart" disabled={!attack} onClick={() => onOdds(row!, unit, attack!)}>
              <span className="grow">
                <span className="kit">
                  Against {unit}, {pointsText(points)} points
                </span>
                <b>{row?.unit ?? 'Nothing can attack it'}</b> {row && picksText(row)}
                {attack && (
                  <span className="kit">
                    {titleOf(answer.way)}, for {pointsText(row.points)} points: {attackText(attack)}
                  </span>
                )}
                {next && (
                  <span className="kit">
                    Next best: {nameOfRow(rows[next.row]!)}, {valueText(next.value)}
                  </span>
                )}
              </span>
              {attack && <Value {...attack} />}
            </button>
          </li>
        );
      })}
    </ul>
  );
}
