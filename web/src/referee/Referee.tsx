import './referee.css';
import { namesIn, packLink, Refusal } from '#ui';
import { use, useEffect, useRef, useState } from 'react';
import { Button, FileButton } from '../controls/Button.tsx';
import { Notice, Trouble } from '../controls/Notice.tsx';
import { download, shareLink } from '../controls/sharing.ts';
import { summaryOf } from '../forms/values.ts';
import { OutcomeBar, OutcomeKey } from '../odds/OutcomeBar.tsx';
import { gameOnce, lastGame } from '../question/games.tsx';
import { contentsOf, latestLink } from '../question/links.ts';
import { BrokenLink, useLink } from '../question/WithQuestion.tsx';
import { recall, remember } from '../store/remembered.ts';
import { hrefOf, route, setParams } from '../shell/route.ts';
import { useJob } from '../work/useJob.ts';
import { Log } from './Log.tsx';
import { Prompt } from './Prompt.tsx';
import type { Act } from './referee.thread.ts';
import { Intervene, type Intervention } from './rulings.tsx';
import { bookmaker, referee, type View } from './threads.ts';

function Fight({ view }: { view: View }) {
  const { link, scenario, units, waiting, begun } = view;
  const ruleset = use(gameOnce(scenario.game));
  const [about, setAbout] = useState<Intervention>();
  const [refused, setRefused] = useState<{ link: string; error: unknown }>();
  const over = waiting.kind === 'over';
  const { value: odds, busy } = useJob(bookmaker, 'odds', over ? undefined : [link]);
  useEffect(() => remember('fight', begun && !over ? link : ''), [link, begun, over]);

  // A second tap before the next roll shows would otherwise replace the first, unseen.
  const acting = useRef(false);
  useEffect(() => void (acting.current = false), [link]);
  const act = async (done: Act) => {
    if (acting.current) return;
    acting.current = true;
    let next = link;
    try {
      next = await referee.run('act', link, done);
      if (route.value.screen === 'referee') setParams({ q: next }, { replace: true });
    } finally {
      if (next === link) acting.current = false;
    }
  };
  const open = ([file]: File[]) =>
    void referee.run('read', file!).then(
      (q) => setParams({ q }),
      (error: unknown) => setRefused({ link, error }),
    );
  const onDo = (done: Act) => void act(done).catch((error: unknown) => setRefused({ link, error }));
  const fights = scenario.fight ?? [];
  const fight = fights.at(-1)!;
  const sideOf = (name: string | undefined) => units.find((unit) => unit.name === name)?.side ?? '';
  const roleOf = (side: string) => (side === sideOf(namesIn(fight, 'attacker')[0]) ? 'attacker' : 'defender');
  const named = fights.flatMap((each) => [...namesIn(each, 'attacker'), ...namesIn(each, 'defender')]);
  const shares = odds && { ruleset, fight, outcomes: odds.outcomes, sampled: odds.method === 'sampled' };
  const question = packLink(scenario);
  return (
    <div className="page refereeing">
      <div className="row apart page-title">
        <h1>{fights.map((each) => ruleset.question.title(each)).join(', then ')}</h1>
        <a className="button" href={hrefOf('odds', [], { q: question })}>
          Change
        </a>
      </div>
      <div className="stack">
        {view.notice && <Notice kind="warning">{view.notice}</Notice>}
        <Prompt ruleset={ruleset} view={view} roleOf={roleOf} onDo={onDo}>
          {refused?.link === link && <Trouble error={refused.error} game={ruleset.id} />}
          <div className="prompt-tools">
            <Button kind="quiet" icon="undo" disabled={!begun} onClick={() => onDo({ do: 'undo' })}>
              Undo
            </Button>
            {over ? (
              <Button kind="primary" icon="again" onClick={() => setParams({ q: question })}>
                Fight it again
              </Button>
            ) : (
              <>
                <Button
                  kind="quiet"
                  icon="flag"
                  disabled={waiting.kind !== 'roll'}
                  onClick={() => setAbout({ sheet: 'ruling' })}
                >
                  Ruling
                </Button>
                <Button kind="quiet" icon="play" onClick={() => onDo({ do: 'finish' })}>
                  Roll the rest
                </Button>
              </>
            )}
          </div>
        </Prompt>
      </div>
      <Log
        view={view}
        roleOfUnit={(name) => roleOf(sideOf(name))}
        onCorrect={(index, text) => setAbout({ sheet: 'correction', index, text })}
      />
      <div className="stack">
        <section className="card stack" aria-label="Units">
          {units
            .filter(({ name }) => named.includes(name))
            .map((unit) => {
              const left = unit.models - (unit.lost?.length ?? 0);
              const strength = left === 0 ? 'Gone' : unit.models > 1 && `${left} of ${unit.models} models`;
              return (
                <div className="row apart fighter" key={unit.name} data-side={roleOf(unit.side)}>
                  <p>
                    <b>{unit.name}</b>{' '}
                    <span className="kit">
                      {[strength, ...summaryOf(ruleset.fields.state, unit.state)].filter(Boolean).join(' · ') ||
                        'Fresh'}
                    </span>
                  </p>
                  <Button icon="edit" label={`Change ${unit.name}`} onClick={() => setAbout({ sheet: 'unit', unit })} />
                </div>
              );
            })}
        </section>
        {shares && (
          <section className="card stack" aria-label="Odds from here" aria-busy={busy}>
            <h2>Odds from here</h2>
            <div className="stack fades">
              <OutcomeBar slim {...shares} />
              <OutcomeKey {...shares} />
            </div>
          </section>
        )}
        <div className="row">
          {begun && !over && (
            <Button icon="again" onClick={() => setParams({ q: question })}>
              Start again
            </Button>
          )}
          <Button icon="link" onClick={() => void shareLink()}>
            Copy link
          </Button>
          <Button
            icon="download"
            onClick={() => void referee.run('save', link).then((text) => download('fight.json', text))}
          >
            Save
          </Button>
          <FileButton onFiles={open}>Open</FileButton>
        </div>
      </div>
      {about && (
        <Intervene about={about} ruleset={ruleset} view={view} onAct={act} onClose={() => setAbout(undefined)} />
      )}
    </div>
  );
}

/** A fight that was left half fought, or else the question last asked. */
async function usualFight(): Promise<string> {
  const left = recall('fight');
  const opens = left && (await referee.run('view', left).catch(() => undefined));
  return opens ? left : latestLink(lastGame());
}

export default function Referee() {
  const link = useLink(usualFight);
  const { value: view, error, busy } = useJob(referee, 'view', link === undefined ? undefined : [link]);
  useEffect(() => {
    // A question has become a game, with its seed, and a reload must find the same one.
    if (view && !busy) setParams({ q: view.link }, { replace: true });
  }, [view, busy]);
  if (link && !busy && error instanceof Refusal) {
    return (
      <div className="page narrow">
        <h1>This fight cannot start</h1>
        <Trouble error={error} game={contentsOf(link).game} />
        <p>
          <a href={hrefOf('odds', [], { q: link })}>Change it on the Odds screen.</a>
        </p>
      </div>
    );
  }
  if (error !== undefined && !busy) return <BrokenLink error={error} />;
  return view ? <Fight view={view} /> : <p className="loading">Loading…</p>;
}
