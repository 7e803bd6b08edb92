import './review.css';
import { useEffect, useRef } from 'react';
import { costOf, HOW_JUDGED, type Layout, type Moment, reviewSummary, whenOf } from '#ui';
import { Button } from '../../controls/Button.tsx';
import { Choices } from '../../controls/inputs.tsx';
import { Trouble } from '../../controls/Notice.tsx';
import type { Mark } from '../../playing/Timeline.tsx';
import { capital } from '../words.ts';
import type { Reviewing } from './useReview.ts';

interface ReviewProps {
  readonly layout: Layout;
  readonly review: Reviewing;
  /** The one that the table shows. */
  readonly shown: Moment | undefined;
  /** Nothing, to go back to the end of the game. */
  readonly onShow: (moment: Moment | undefined) => void;
}

function Mistake(props: { moment: Moment; number: number; isShown: boolean; onShow: () => void }) {
  const { moment, number, isShown, onShow } = props;
  const item = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (isShown) item.current!.scrollIntoView({ block: 'nearest' });
  }, [isShown]);
  return (
    <li ref={item} aria-current={isShown || undefined}>
      <button type="button" className="table-option" aria-expanded={isShown} onClick={onShow}>
        <span>
          <i className="timeline-number">{number}</i> {whenOf(moment)}
        </span>
        <span className="small">{costOf(moment)}</span>
      </button>
      {isShown && (
        <div className="stack small">
          {moment.unit === undefined && <p>{moment.question}</p>}
          <p>
            <b>Played:</b> {moment.made.text}
          </p>
          <p>
            <b>Better:</b> {moment.best.text}
          </p>
        </div>
      )}
    </li>
  );
}

export function marksOf({ review: { found }, shown, onShow }: ReviewProps): Mark[] | undefined {
  return found?.mistakes.map((moment) => ({
    at: moment.lines,
    label: `${whenOf(moment)}: ${costOf(moment)}`,
    isShown: moment === shown,
    onPick: () => onShow(moment),
  }));
}

/** Begins a review, or ends it. */
export function ReviewButton({ review: { side, open, close }, onShow }: ReviewProps) {
  return (
    <Button kind="quiet" onClick={() => (side === undefined ? open() : (onShow(undefined), close()))}>
      {side === undefined ? 'Review' : 'End review'}
    </Button>
  );
}

/** The decisions that cost a side most. */
export function Review({ layout, review, shown, onShow }: ReviewProps) {
  const { side, share, found, error } = review;
  useEffect(() => onShow(found?.mistakes[0]), [found]);
  return (
    <section className="table-review stack" aria-label="Review">
      <Choices
        label="Review of"
        value={side}
        options={layout.sides.map((value) => ({ value, label: capital(value) }))}
        onChange={review.open}
      />
      {error !== undefined && <Trouble error={error} game={layout.game} />}
      <p className="small" aria-live="polite">
        {found ? reviewSummary(found) : error === undefined && 'Going through each decision…'}
      </p>
      {share !== undefined && <progress aria-label="Reviewing" value={share} />}
      <ol className="table-options">
        {found?.mistakes.map((moment, index) => (
          <Mistake
            key={moment.entry}
            moment={moment}
            number={index + 1}
            isShown={moment === shown}
            onShow={() => onShow(moment)}
          />
        ))}
      </ol>
      <p className="muted small">{HOW_JUDGED}</p>
    </section>
  );
}
