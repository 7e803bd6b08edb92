import type { Scenario } from 'affray';
import { howToWin, type Layout, type Scene } from '#ui';
import { Fold } from '../forms/Fold.tsx';

/** How the game is won and its score made, folded away. */
export function Winning({
  layout,
  scenario,
  holders,
}: {
  layout: Layout;
  scenario: Scenario;
  holders?: Scene['holders'];
}) {
  return (
    <Fold title="How to win, and how the score is made">
      <ul className="table-winning">
        {howToWin(layout, scenario.mission, holders).map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
    </Fold>
  );
}
