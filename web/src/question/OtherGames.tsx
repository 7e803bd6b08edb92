import { catalogue } from 'virtual:catalogue';
import { Sheet } from '../controls/Sheet.tsx';

/** The dice systems, for someone who knows their own game and none of our names. */
export default function OtherGames({ onPick, onClose }: { onPick: (game: string) => void; onClose: () => void }) {
  const systems = catalogue.filter(({ map }) => map === 'none');
  return (
    <Sheet title="Which dice does your game roll?" onClose={onClose}>
      <p className="muted small">
        Each is our own account of a common way to roll, and not a publisher’s rules. It opens on a fight whose figures
        you can change.
      </p>
      <ul className="menu">
        {systems.map(({ id, name, edition, summary, readsRosters }) => (
          <li key={id}>
            <button type="button" onClick={() => onPick(id)}>
              <b>{name}</b>
              {summary && `, ${edition}`}{' '}
              <span className="kit">
                {summary ?? 'None of these? Pick any die, and the rolls of an attack in their order.'}
                {readsRosters && ' Imports BattleScribe and New Recruit rosters.'}
              </span>
            </button>
          </li>
        ))}
      </ul>
    </Sheet>
  );
}
