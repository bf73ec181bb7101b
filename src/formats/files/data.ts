// Lists, records and numbers, as JSON and Python both have them, and how they stand for a tree.
import type { InputError } from '../../base/errors.ts';
import { MAX_TREE_LEVELS } from '../../games/tree.ts';
import type { Turn } from '../../search/game.ts';
import { cite, syntaxError } from '../notation/source.ts';
import { sideNamed } from '../notation/tree/items.ts';
import { tooDeep } from '../notation/tree/limits.ts';
import { parseNumber } from '../notation/tree/numbers.ts';
import type { Span } from '../notation/written.ts';
import { newDraft, rootsAmong, type Draft, type Edge, type Found } from './draft.ts';

export type Data = Span &
  (
    | { readonly kind: 'plain'; readonly is: number | string | boolean | null }
    | { readonly kind: 'list'; readonly items: Data[]; readonly isTuple?: boolean }
    | { readonly kind: 'map'; readonly entries: Map<string, Entry>; readonly isObject?: boolean }
    /** Only running code would tell what it is. */
    | { readonly kind: 'code'; readonly isSlip?: boolean }
  );

export interface Entry {
  readonly key: Span;
  readonly data: Data;
}

export type MapData = Data & { readonly kind: 'map' };
export type ListData = Data & { readonly kind: 'list' };

/** What a record's fields may be called, the likeliest first. */
export const FIELDS = {
  children: /^(?:children|child|childs|kids|child_?nodes|successors|succ|branches|subtrees|moves|outcomes)$/i,
  oneChild: /^(?:left|middle|right)(?:_?child)?$/i,
  value:
    /^(?:value|val|v|score|utility|payoff|eval|evaluation|heuristic|estimate|leaf|leaf_?value|static_?value)$/i,
  spare: /^(?:data|key|label|name)$/i,
  name: /^(?:name|label|title|move|action|data|key|id)$/i,
  side: /^(?:type|node_?type|kind|player|turn|side|role)$/i,
  isMax: /^(?:is_?)?max(?:imi[sz](?:ing|er))?(?:_?(?:player|node|turn))?$/i,
  isMin: /^is_?min(?:imi[sz](?:ing|er))?(?:_?(?:player|node|turn))?$/i,
  chance: /^(?:p|prob|probability|chance)$/i,
  link: /^(?:parent|parent_?id|edges|links|source|target)$/i,
};

export const isChildField = (name: string): boolean =>
  FIELDS.children.test(name) || FIELDS.oneChild.test(name);
export const isKnownField = (name: string | undefined): boolean =>
  name !== undefined && Object.values(FIELDS).some((field) => field.test(name));
export const isValueField = (name: string): boolean => FIELDS.value.test(name);

const isText = (data: Data | undefined): data is Data & Found<string> =>
  data?.kind === 'plain' && typeof data.is === 'string';
const isNothing = (data: Data | undefined): boolean => data?.kind === 'plain' && data.is === null;
export const hasParts = (data: Data): boolean => data.kind === 'list' || data.kind === 'map';

function numberIn(data: Data | undefined): Found<number> | undefined {
  const is =
    data?.kind !== 'plain' ? undefined : typeof data.is === 'string' ? parseNumber(data.is) : data.is;
  return typeof is === 'number' ? { is, start: data!.start, end: data!.end } : undefined;
}

const nameIn = (data: Data | undefined): Found<string> | undefined =>
  isText(data) && !numberIn(data) ? data : undefined;

function sideIn(data: Data | undefined): Found<Turn> | undefined {
  const side =
    isText(data) &&
    sideNamed(
      data.is.replace(/imi[sz](?:er|ing)$|[ _]?(?:node|player)$/i, '').replace(/^expect\w*$/i, 'chance'),
    );
  return side ? { ...data, is: side } : undefined;
}

/** A record has fields, where any other map has nodes under their names. */
export const isRecord = (data: MapData): boolean =>
  data.isObject === true ||
  [...data.entries].some(
    ([key, entry]) =>
      key.length > 1 &&
      (FIELDS.children.test(key) ||
        FIELDS.value.test(key) ||
        (/^(?:name|label|id)$/.test(key) && entry.data.kind === 'plain')),
  );

export const isRecordData = (data: Data): data is MapData => data.kind === 'map' && isRecord(data);

export class DataReader {
  private readonly source: string;
  private readonly drafts = new Map<Data, Draft>();
  /** With ids, or a map of values beside the links, a number among the children is a node's name. */
  private numbersAreNames = false;
  /** Nodes that others mention by name. */
  private readonly named = new Map<string, Draft>();

  constructor(source: string) {
    this.source = source;
  }

  private fail({ start }: Span, message: string): InputError {
    return syntaxError(this.source, start, message);
  }

  /** The node that some data stands for. Data that is met twice is one node. */
  node(data: Data, level = 0): Draft {
    if (level > 2 * MAX_TREE_LEVELS) throw tooDeep();
    const known =
      this.drafts.get(data) ??
      (data.kind === 'plain' && (this.numbersAreNames || isText(data))
        ? this.named.get(String(data.is))
        : undefined);
    if (known) {
      if (data.kind === 'plain') known.uses.push(data);
      return known;
    }
    const draft = newDraft(data.start);
    if (hasParts(data)) this.drafts.set(data, draft);
    this.fill(draft, data, level);
    return draft;
  }

  private fill(draft: Draft, data: Data, level: number): void {
    if (data.kind === 'code' && data.isSlip)
      throw this.fail(data, 'This is not Python. Check the commas and brackets just before.');
    if (data.kind === 'code')
      throw this.fail(
        data,
        `Only running the code would tell what ${cite(this.source.slice(data.start, data.end))} is, and Prunelab runs none. Write the value in its place.`,
      );
    if (data.kind === 'list') this.fillFromList(draft, data, level);
    else if (data.kind === 'map' && isRecord(data)) this.fillFromRecord(draft, data, level);
    else if (data.kind === 'map') this.fillFromNames(draft, data, level);
    else if (isText(data) && /^[x?]$/.test(data.is)) draft.value = { ...data, is: 'x' };
    else if (numberIn(data)) draft.value = numberIn(data);
    else if (isText(data)) draft.name ??= data;
  }

  private addChildren(draft: Draft, items: readonly Data[], level: number): void {
    for (const item of items) draft.edges.push(this.edgeTo(item, draft, level));
  }

  /** An outcome has its probability as a field, or stands in a pair after it. */
  private edgeTo(item: Data, parent: Draft, level: number): Edge {
    if (
      parent.side?.is === 'CHANCE' &&
      item.kind === 'list' &&
      item.isTuple &&
      item.items.length === 2 &&
      numberIn(item.items[0])
    )
      return { to: this.node(item.items[1], level + 1), chance: numberIn(item.items[0]) };
    const chance = isRecordData(item)
      ? [...item.entries].find(([key]) => FIELDS.chance.test(key))
      : undefined;
    return { to: this.node(item, level + 1), chance: numberIn(chance?.[1].data) };
  }

  /** `[4, 7]`, `('D', 4)`, `('B', [4, 7])`, `('B', None, left, right)`, or `(5, [4, 7])` with an estimate. */
  private fillFromList(draft: Draft, { items, isTuple }: ListData, level: number): void {
    let rest = items;
    const head = nameIn(rest[0]);
    if (
      (head && rest.length > 1 && !this.named.has(head.is) && !/^[x?]$/.test(head.is)) ||
      (head && isTuple && rest.length === 2 && numberIn(rest[1]) && !this.named.has(head.is))
    ) {
      if (sideIn(rest[0])) draft.side = sideIn(rest[0]);
      else draft.name = head;
      rest = rest.slice(1);
      if (sideIn(rest[0])) [draft.side, rest] = [sideIn(rest[0]), rest.slice(1)];
      if (rest.length === 1 && numberIn(rest[0])) return void (draft.value = numberIn(rest[0]));
    }
    const [own, ...below] = rest;
    const isPair = isTuple && below.length === 1 && below[0].kind === 'list' && !below[0].isTuple;
    const isBeforeNamed =
      isTuple &&
      draft.name &&
      below.length > 0 &&
      below.every((item) => item.kind === 'list' && nameIn(item.items[0]));
    if (below.length > 0 && (isNothing(own) || (numberIn(own) && (isPair || isBeforeNamed)))) {
      draft.estimate = draft.value = numberIn(own);
      rest = below;
    }
    const [only] = rest;
    const isWrapped =
      rest !== items && rest.length === 1 && only.kind === 'list' && !only.isTuple && !nameIn(only.items[0]);
    this.addChildren(draft, isWrapped ? only.items : rest, level);
  }

  private fillFromRecord(draft: Draft, { entries }: MapData, level: number): void {
    const all = (kind: keyof typeof FIELDS): Entry[] =>
      [...entries].flatMap(([key, entry]) => (FIELDS[kind].test(key) && !isNothing(entry.data) ? entry : []));
    const first = <T>(kind: keyof typeof FIELDS, read: (data: Data) => T | undefined): T | undefined =>
      all(kind)
        .map(({ data }) => read(data))
        .find(Boolean);
    const flag = (kind: 'isMax' | 'isMin', ifSo: Turn, ifNot: Turn): Found<Turn> | undefined =>
      all(kind)
        .flatMap(({ key, data }) =>
          data.kind === 'plain' && typeof data.is === 'boolean' ? { ...key, is: data.is ? ifSo : ifNot } : [],
        )
        .at(0);

    draft.side =
      first('side', sideIn) ??
      flag('isMax', 'MAX', 'MIN') ??
      flag('isMin', 'MIN', 'MAX') ??
      first('name', sideIn) ??
      first('value', sideIn);
    draft.name = first('name', nameIn) ?? first('value', nameIn) ?? draft.name;
    if (draft.side && draft.name?.start === draft.side.start) draft.name = undefined;
    for (const { data } of all('children')) {
      if (data.kind === 'list') this.addChildren(draft, data.items, level);
      else if (data.kind === 'map' && !isRecord(data)) this.fillFromNames(draft, data, level);
      else this.addChildren(draft, [data], level);
    }
    const sides = [...entries].filter(([key, { data }]) => FIELDS.oneChild.test(key) && !isNothing(data));
    this.addChildren(
      draft,
      sides.sort(([a], [b]) => a.toLowerCase().localeCompare(b.toLowerCase())).map(([, { data }]) => data),
      level,
    );

    const [link] = all('link');
    if (link && draft.edges.length === 0 && link.data.kind !== 'map')
      throw this.fail(
        link.key,
        'This is a list of nodes and their links, which Prunelab does not read. Give each node its "children".',
      );
    const values = all('value').flatMap(({ data }) => numberIn(data) ?? []);
    if (draft.edges.length > 0) return void (draft.estimate = values.at(0));
    if (new Set(values.map(({ is }) => is)).size > 1)
      throw this.fail(values[1], 'This leaf has two values. Keep just one.');
    const unread = all('value').find(({ data }) => data.kind === 'code');
    if (unread) this.fill(draft, unread.data, level);
    draft.value = values.at(0) ?? first('spare', numberIn);
    if (!draft.value && /^[x?]$/.test(draft.name?.is ?? ''))
      [draft.value, draft.name] = [{ ...draft.name!, is: 'x' }, undefined];
  }

  /** `{'B': [4, 7], 'C': 2}` has two children. `{'B': [4, 7]}` in a list is just B. */
  private fillFromNames(draft: Draft, { entries }: MapData, level: number): void {
    const isJustAName = entries.size === 1 && !draft.name && draft.edges.length === 0;
    for (const [name, { key, data }] of entries) {
      const child = isJustAName ? draft : newDraft(key.start);
      const side = sideNamed(name);
      if (side) child.side = { ...key, is: side };
      else child.name = { ...key, is: name };
      this.fill(child, data, level + 1);
      if (!isJustAName) draft.edges.push({ to: child });
    }
  }

  /** The roots of nodes that mention each other by name. Children and values may stand in different maps. */
  graph(maps: readonly MapData[], numbersAreNames = maps.length > 1): Draft[] {
    const entries = maps.flatMap((map) => [...map.entries]);
    for (const [name, { key }] of entries) {
      if (!this.named.has(name)) this.named.set(name, { ...newDraft(key.start), name: { ...key, is: name } });
      this.named.get(name)!.uses.push(key);
    }
    const isLinked = (data: Data): boolean => data.kind === 'list' && data.items.length > 0;
    this.numbersAreNames = numbersAreNames;
    for (const [name, { key, data }] of entries) {
      const draft = this.named.get(name)!;
      if ((isLinked(data) && draft.edges.length > 0) || (numberIn(data) && draft.value))
        throw this.fail(key, `${cite(name)} is given twice. Rename or remove one of them.`);
      if (data.kind === 'list') this.addChildren(draft, data.items, 0);
      else if (sideIn(data)) draft.side = sideIn(data);
      else if (!isNothing(data)) this.fill(draft, data, 0);
    }
    for (const draft of this.named.values()) {
      if (draft.edges.length > 0 && draft.value && draft.value.is !== 'x')
        draft.estimate = { ...draft.value, is: draft.value.is };
      draft.side ??= sideNamed(draft.name!.is) && { ...draft.name!, is: sideNamed(draft.name!.is)! };
    }
    return rootsAmong([...this.named.values()]);
  }
}
