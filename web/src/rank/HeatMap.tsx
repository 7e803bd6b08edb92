import type { Ranking } from 'affray';
import { useState } from 'react';
import { attackText, HEAT_KEY, heatOf, hundredths, picksText, type RankedUnit, titleOf } from '#ui';
import { Choices } from '../controls/inputs.tsx';
import type { ShowOdds } from './lists.tsx';

interface HeatMapProps {
  readonly ranking: Ranking;
  readonly rows: readonly RankedUnit[];
  readonly onOdds: ShowOdds;
}

/** Each cell has its figure, and is darker or lighter in one hue, so that it needs no colour to be read. */
export function HeatMap({ ranking: { ways, enemies }, rows, onOdds }: HeatMapProps) {
  const [picked, setPicked] = useState('');
  const way = ways.includes(picked) ? picked : ways[0]!;
  return (
    <>
      {ways.length > 1 && (
        <Choices
          label="By"
          options={ways.map((value) => ({ value, label: titleOf(value) }))}
          value={way}
          onChange={setPicked}
        />
      )}
      <p className="heat-key small">
        Each row attacks each column. Value for each 100 points spent:
        {HEAT_KEY.map((words, level) => (
          <span key={words} data-heat={level + 1}>
            {words}
          </span>
        ))}
        {rows.some(({ targets }) => targets.some((target) => target.ways[way]?.evades)) && (
          <span>e: the target would evade</span>
        )}
      </p>
      <div className="heat-map">
        <table aria-label={`${titleOf(way)}: value for each 100 points spent`}>
          <thead>
            <tr>
              <td />
              {enemies.map(({ unit }) => (
                <th key={unit} scope="col">
                  <span>{unit}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows
              .filter((row) => way in row.ways)
              .map((row) => (
                <tr key={`${row.unit} ${picksText(row)}`}>
                  <th scope="row">
                    {row.unit} <span className="kit">{picksText(row)}</span>
                  </th>
                  {row.targets.map(({ enemy, ways: { [way]: attack } }) => (
                    <td key={enemy} data-heat={attack && heatOf(attack.value)}>
                      {attack && (
                        <button title={`${enemy}: ${attackText(attack)}`} onClick={() => onOdds(row, enemy, attack)}>
                          {hundredths(attack.value)}
                          {attack.evades && <sup>e</sup>}
                        </button>
                      )}
                    </td>
                  ))}
                </tr>
              ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
