import { type ShiftLine, Swing } from '#ui';

/** Chances share one scale. Means do not, so each is drawn against its own size. */
function Group({ title, lines }: { title: string; lines: readonly ShiftLine[] }) {
  const sizeOf = ({ shift }: ShiftLine) => Math.max(Math.abs(shift.change), shift.noise);
  const reachOf = (line: ShiftLine) =>
    Math.max(0.01, ...(line.kind === 'mean' ? [sizeOf(line), Math.abs(line.shift.before)] : lines.map(sizeOf)));
  return (
    <tbody>
      <tr>
        <th scope="col">{title}</th>
        <th scope="col">Before</th>
        <th scope="col">After</th>
        <th scope="col">Change</th>
        <td />
      </tr>
      {lines.map((line) => (
        <tr key={`${line.kind} ${line.name}`} data-kind={line.kind} data-real={line.shift.real}>
          <th scope="row">{line.label}</th>
          <td>{line.before}</td>
          <td>{line.after}</td>
          <td>
            <b>{line.change.replace('-', '−')}</b> <small>{line.verdict}</small>
          </td>
          <td>
            <Swing shift={line.shift} reach={reachOf(line)} />
          </td>
        </tr>
      ))}
    </tbody>
  );
}

function headlineOf(lines: readonly ShiftLine[]): string {
  if (lines.some(({ shift }) => shift.real)) return 'A real change';
  return lines.some(({ shift }) => shift.change !== 0) ? 'No change beyond noise' : 'No change';
}

/** Every figure of a fight, before and after, with what is real told from what sampling could explain. */
export function Shifts({ lines }: { lines: readonly ShiftLine[] }) {
  if (lines.length === 0) return undefined;
  const sampled = lines.some(({ shift }) => shift.noise > 0);
  const means = lines.filter(({ kind }) => kind === 'mean');
  return (
    <>
      <p className="rarity">
        <strong>{headlineOf(lines)}</strong>
        <span className="small">
          A chance’s change is in percentage points.
          {sampled && ' ± is how far sampling alone could move a figure: a change is real if it goes further.'}
        </span>
      </p>
      <table className="shifts" aria-label="Before and after">
        <Group title="Chances" lines={lines.filter((line) => !means.includes(line))} />
        {means.length > 0 && <Group title="On average" lines={means} />}
      </table>
    </>
  );
}
