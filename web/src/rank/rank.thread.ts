import { rank } from 'affray';
import type { Progress } from '#ui';
import { serve } from '../work/serve.ts';

export const jobs = {
  rank: ([mine, theirs, options]: Parameters<typeof rank>, report: (progress: Progress) => unknown) =>
    rank(mine, theirs, { ...options, onProgress: (progress) => void report(progress) }),
};

serve(jobs);
