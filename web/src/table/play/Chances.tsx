import { colourOf, type Forecast, type Layout, type Prospect } from '#ui';
import { chanceOf, hopeOf } from '../words.ts';

interface BarProps {
  readonly layout: Pick<Layout, 'sides'>;
  readonly forecast: Forecast;
  readonly prospect: Prospect;
}

const wordsFor = ({ outcomes, trials }: Prospect) =>
  outcomes
    .filter(({ chance }) => chance >= 0.005)
    .map(({ label, chance }) => `${label} ${chanceOf(chance, trials)}`)
    .join(' · ');

/** A prospect as a bar, in the colours of the two sides. */
function Bar({ layout: { sides }, forecast: { side }, prospect }: BarProps) {
  const colours = {
    attacker: colourOf(sides, side),
    defender: colourOf(
      sides,
      sides.find((each) => each !== side),
    ),
    neither: undefined,
  };
  return (
    <span className="table-bar-of-odds" aria-hidden="true">
      {prospect.outcomes.map(({ label, favours, chance }) => (
        <i key={label} data-colour={colours[favours] ?? 'none'} style={{ flexGrow: chance * 1000 }} />
      ))}
    </span>
  );
}

export function Odds(props: BarProps) {
  const means = props.prospect.means.filter(([, mean]) => mean >= 0.05).slice(0, 2);
  return (
    <>
      <Bar {...props} />
      <small>
        {props.prospect.trials && `From ${props.prospect.trials} trials: `}
        {wordsFor(props.prospect)}
      </small>
      {means.length > 0 && (
        <small>On average, {means.map(([label, , shown]) => `${label} ${shown}`).join(' · ')}</small>
      )}
    </>
  );
}

/** A fight's odds; where the other player has a reply, against each. */
export function Chances({ layout, forecast, stale }: { layout: Layout; forecast: Forecast; stale?: boolean }) {
  const { title, prospects, best } = forecast;
  return (
    <div className="table-chances" data-stale={stale || undefined} role="group" aria-label={`Odds: ${title}`}>
      {prospects.length === 1 ? (
        <Odds layout={layout} forecast={forecast} prospect={prospects[0]!} />
      ) : (
        <>
          <small>The chance of winning, against each reply. Their best is in bold.</small>
          {prospects.map((prospect) => (
            <div
              key={prospect.label}
              className="reply"
              aria-current={prospect === best || undefined}
              title={wordsFor(prospect)}
            >
              <span>{prospect.label}</span>
              <Bar layout={layout} forecast={forecast} prospect={prospect} />
              <b>{hopeOf(prospect)}</b>
            </div>
          ))}
        </>
      )}
    </div>
  );
}
