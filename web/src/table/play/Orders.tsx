import type { Action } from 'affray';
import { useState } from 'react';
import { colourOf, planeOf, type Option } from '#ui';
import { Button } from '../../controls/Button.tsx';
import { Icon } from '../../controls/Icon.tsx';
import { sentence } from '../../controls/Notice.tsx';
import { RuleLink } from '../../controls/RuleLink.tsx';
import { Chit } from '../Roster.tsx';
import { capital, figureOf } from '../words.ts';
import { Chances, Odds } from './Chances.tsx';
import { tapeOf } from './InHand.tsx';
import { OtherAction } from './OtherAction.tsx';
import { Profile } from './Profile.tsx';
import { type Aids, keyOf } from './useAids.ts';
import type { Hand } from './useHand.ts';
import type { Table } from './useTableGame.ts';

interface OrdersProps {
  readonly table: Table;
  readonly hand: Hand;
  readonly aids: Aids;
}

const TURN = { left: 'M4 4v5h5M4.500 9A8 8 0 1 1 4 13', right: 'M20 4v5h-5M19.500 9A8 8 0 1 0 20 13' };

function Tools({ hand, aids }: OrdersProps) {
  const { unit, plan, singly, turns } = hand;
  return (
    <div className="table-tools" role="group" aria-label="Moving" data-repeats>
      {unit!.figures.length > 1 && (
        <Button aria-pressed={singly} onClick={() => hand.setSingly(!singly)}>
          Drag one model
        </Button>
      )}
      {aids.held && (
        <Button disabled={!plan!.ways.some(({ end }) => end) || plan!.onto !== undefined} onClick={hand.bend}>
          Bend here
        </Button>
      )}
      {turns &&
        (['left', 'right'] as const).map((way) => (
          <Button key={way} className="bare" label={`Turn ${way}`} onClick={() => hand.turn(way === 'left' ? 1 : -1)}>
            <Icon path={TURN[way]} />
          </Button>
        ))}
      {aids.leeway?.storeys &&
        [1, -1].map((by) => (
          <Button
            key={by}
            className="bare"
            label={by > 0 ? 'Up a level' : 'Down a level'}
            onClick={() => hand.climb(by)}
          >
            <Icon path={by > 0 ? 'M3 20h6v-5h6v-5h6M5 11l6-7M6 4h5v5' : 'M3 20h6v-5h6v-5h6M11 4l-6 7M5 6v5h5'} />
          </Button>
        ))}
    </div>
  );
}

/** What the plan in hand comes to: the actions that it may mean, or the rule against it. */
function Verdict({ table: { layout, send }, hand, aids }: OrdersProps) {
  const { judgement, judged, reading, planned, leeway, own } = aids;
  const paces = (own.length > 0 ? (leeway?.paces ?? []) : []).map(
    ({ label, distances }) => `${label}, up to ${planeOf(layout).reads(Math.min(...distances))}`,
  );
  const objection = judgement?.objection;
  const storey = hand.plan!.ways[hand.lead]?.up;
  return (
    <div className="stack">
      <div role="status" aria-busy={hand.dragging}>
        {reading && (
          <p className="table-tape">
            {tapeOf(planeOf(layout), reading)} {reading.pace && <span className="muted">({reading.pace})</span>}
            {storey !== undefined && `, to level ${storey}`}
          </p>
        )}
        {objection && (
          <p className="table-refusal">
            {sentence(objection.reason)} {objection.rule && <RuleLink game={layout.game} id={objection.rule} />}
            {paces.length > 0 && <small>Still open: {paces.join(' · ')}</small>}
          </p>
        )}
        {judged && !objection && judgement?.options.length === 0 && (
          <p className="muted small">This only measures: they cannot do that now.</p>
        )}
      </div>
      <div className="row">
        {judgement?.options.map(({ label, answer }, index) => (
          <Button
            key={label}
            kind={index === 0 ? 'primary' : undefined}
            aria-disabled={!judged}
            onClick={() => judged && void send('answer', answer)}
          >
            {label}
          </Button>
        ))}
        <Button kind="quiet" onClick={() => hand.take(hand.unit)}>
          Put back
        </Button>
      </div>
      {planned.value && <Chances layout={layout} forecast={planned.value} stale={!planned.fresh} />}
    </div>
  );
}

const SIGHT = { clear: 'in sight', partial: 'partly in sight', blocked: 'out of sight' };

/** The unit in hand: what it may do, and with what odds. */
export function Orders(props: OrdersProps & { onAmend: () => void; onClose: () => void }) {
  const { table, hand, aids, onAmend, onClose } = props;
  const { layout, send, update } = table;
  const unit = hand.unit!;
  const onto = hand.plan!.onto;
  const [other, setOther] = useState(false);
  const offered = new Set(aids.judgement?.options.map(({ answer }) => (answer as Action).do));
  const isRefused = aids.held && aids.judgement?.objection !== undefined;
  const listed = aids.own.filter(
    ({ answer }) =>
      !aids.held || isRefused || (onto !== undefined && answer.target === onto && !offered.has(answer.do)),
  );
  const short = ({ label }: Option<Action>) =>
    capital(label.startsWith(`${unit.name}: `) ? label.slice(unit.name.length + 2) : label);
  const sight = new Map(aids.judgement?.sight);
  const charge = !aids.held ? 'A charge' : aids.judgement?.fighters.length ? 'That charge' : 'A charge from there';
  return (
    <div className="stack" data-colour={colourOf(layout.sides, unit.side)}>
      <div className="table-unit">
        <i className="table-dot" />
        <h3>{unit.name}</h3>
        {unit.models > 1 && (
          <span className="muted small">
            {unit.figures.length} of {unit.models}
          </span>
        )}
        <span className="grow" />
        {!table.isWatching && <Button kind="quiet" icon="edit" label={`Change ${unit.name}`} onClick={onAmend} />}
        <Button kind="quiet" icon="close" label={`Put ${unit.name} down`} onClick={onClose} />
      </div>
      {aids.held ? (
        <Verdict {...props} />
      ) : (
        unit.markers.length > 0 && (
          <ul className="row small">
            {unit.markers.map((marker) => (
              <li key={marker.label} className="row">
                <Chit marker={marker} /> <span aria-hidden="true">{marker.label}</span>
              </li>
            ))}
          </ul>
        )
      )}
      {(aids.held || aids.leeway?.paces.length !== 0) && <Tools {...props} />}
      {listed.length > 0 && (
        <div className="table-options" role="group" aria-label="Actions">
          <span className="eyebrow">
            {isRefused ? 'Instead' : onto === undefined ? 'Actions' : `Or, against ${onto}`}
          </span>
          {listed.map((option, index) => {
            const forecast = aids.attacks?.get(keyOf(option.answer));
            return (
              <button
                key={index}
                type="button"
                className="table-option"
                onClick={() => void send('answer', option.answer)}
              >
                <span>{short(option)}</span>
                {forecast &&
                  (forecast.prospects.length > 1 ? (
                    <b>{figureOf(forecast)}</b>
                  ) : (
                    <Odds layout={layout} forecast={forecast} prospect={forecast.prospects[0]!} />
                  ))}
              </button>
            );
          })}
        </div>
      )}
      {/* These come late, and must not push another action under a finger. */}
      {onto === undefined && aids.charges.value && aids.charges.value.length > 0 && (
        <div className="table-options" role="group" aria-label="Charges">
          <span className="eyebrow">{charge} would win</span>
          {aids.charges.value.map(([enemy, forecast]) => (
            <button key={enemy} type="button" className="table-option" onClick={() => hand.aim(enemy)}>
              <span>
                {enemy} {sight.has(enemy) && <span className="muted small">{SIGHT[sight.get(enemy)!]}</span>}
              </span>
              <b>{figureOf(forecast)}</b>
            </button>
          ))}
        </div>
      )}
      {update.prompt.kind === 'choice' && update.prompt.name === 'action' && update.prompt.side === unit.side && (
        <Button kind="quiet" onClick={() => setOther(true)}>
          Another action…
        </Button>
      )}
      {other && (
        <OtherAction
          table={table}
          unit={unit}
          drag={aids.held ? aids.drag : undefined}
          like={aids.judgement?.options[0]?.answer as Action | undefined}
          onClose={() => setOther(false)}
        />
      )}
      {aids.leeway?.keepAway && <p className="muted small">Red ground: {sentence(aids.leeway.keepAway.label)}</p>}
      <Profile unit={unit} scenario={table.scenario} />
    </div>
  );
}
