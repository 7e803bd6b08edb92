import { spendInForce } from '../../dice/budget.ts';
import { between, direction, distance, stepped, TOLERANCE, type Point } from '../point.ts';
import { boxesApart } from '../shape.ts';
import { SLIGHT_TURN, type Bend, type Piece, type Rim, type Side } from './rim.ts';
import { shareAlong, shareAtCrossing } from './segment.ts';

/** Curves that miss each other by less than this touch, so that a space of just the right size is found. */
const NEAR_MISS = TOLERANCE / 10;

/** The foot of the perpendicular from a point to a piece, unless it falls beyond the piece's ends. */
export function footOn(piece: Piece, point: Point): Point | undefined {
  spendInForce(4);
  if (piece.kind === 'bend') {
    return faces(piece, point) ? stepped(piece.centre, direction(piece.centre, point), piece.radius) : undefined;
  }
  const share = shareAlong(point, piece.from, piece.to);
  return isOnSide(share) ? between(piece.from, piece.to, share) : undefined;
}

/** Where the endless line through `from` (0) and `to` (1) crosses a rim, in no order. */
export function sharesAcross(rim: Rim, from: Point, to: Point): number[] {
  spendInForce(5 + 10 * rim.pieces.length);
  const shares: number[] = [];
  for (const piece of rim.pieces) for (const share of sharesAcrossPiece(piece, from, to)) shares.push(share);
  return shares;
}

/** Visits each point where one rim crosses another. */
export function eachCrossing(a: Rim, b: Rim, visit: (point: Point) => void): void {
  spendInForce(1);
  if (boxesApart(a, b, NEAR_MISS)) return;
  spendInForce(5 * a.pieces.length * b.pieces.length);
  for (const first of a.pieces) for (const second of b.pieces) crossPieces(first, second, visit);
}

/** Visits each point where the rim of a concave shape crosses itself. */
export function eachSelfCrossing({ pieces }: Rim, visit: (point: Point) => void): void {
  spendInForce(2 * pieces.length * pieces.length);
  for (let i = 1; i < pieces.length; i++) for (let j = 0; j < i; j++) crossPieces(pieces[i]!, pieces[j]!, visit);
}

function crossPieces(a: Piece, b: Piece, visit: (point: Point) => void): void {
  if (a.kind === 'side') crossSide(a, b, visit);
  else if (b.kind === 'side') crossSide(b, a, visit);
  else crossBends(a, b, visit);
}

function crossSide({ from, to }: Side, piece: Piece, visit: (point: Point) => void): void {
  for (const share of sharesAcrossPiece(piece, from, to)) if (isOnSide(share)) visit(between(from, to, share));
}

function crossBends(a: Bend, b: Bend, visit: (point: Point) => void): void {
  const apart = distance(a.centre, b.centre);
  if (apart > a.radius + b.radius + NEAR_MISS || apart < Math.abs(a.radius - b.radius) - NEAR_MISS) return;
  if (apart < NEAR_MISS) return;
  const along = (apart * apart + a.radius * a.radius - b.radius * b.radius) / (2 * apart);
  const across = Math.sqrt(Math.max(0, a.radius * a.radius - along * along));
  const x = (b.centre[0] - a.centre[0]) / apart;
  const y = (b.centre[1] - a.centre[1]) / apart;
  for (let side = -1; side <= 1; side += 2) {
    const point: Point = [a.centre[0] + x * along - y * across * side, a.centre[1] + y * along + x * across * side];
    if (faces(a, point) && faces(b, point)) visit(point);
  }
}

const NOWHERE: readonly number[] = [];

function sharesAcrossPiece(piece: Piece, from: Point, to: Point): readonly number[] {
  if (piece.kind === 'side') {
    if (!isOnSide(shareAtCrossing(piece.from, piece.to, from, to))) return NOWHERE;
    return [shareAtCrossing(from, to, piece.from, piece.to)];
  }
  const foot = shareAlong(piece.centre, from, to);
  const miss = distance(piece.centre, between(from, to, foot));
  if (miss > piece.radius + NEAR_MISS) return NOWHERE;
  const half = Math.sqrt(Math.max(0, piece.radius * piece.radius - miss * miss)) / distance(from, to);
  return [foot - half, foot + half].filter((share) => faces(piece, between(from, to, share)));
}

function isOnSide(share: number): boolean {
  return share >= -SLIGHT_TURN && share <= 1 + SLIGHT_TURN;
}

/** Whether a point lies in the wedge that a bend sweeps out from its centre. */
export function faces({ centre, normals }: Bend, point: Point): boolean {
  if (!normals) return true;
  const x = point[0] - centre[0];
  const y = point[1] - centre[1];
  return normals[0][0] * y - normals[0][1] * x >= -NEAR_MISS && x * normals[1][1] - y * normals[1][0] >= -NEAR_MISS;
}
