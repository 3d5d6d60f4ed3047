import { expect, it } from 'vitest';
import { CHECKS, type History, stampsOf } from './history.js';

function soundHistory(): History {
  const stamps = ['1.1', '2.2', '1.3'];
  const events = () => stamps.map((stamp, at) => ({ revision: at + 1, stamps: stampsOf(stamp) }));
  const ending = () => ({ revision: 3, stamps: { ...stampsOf('2.2'), ...stampsOf('1.3') } });
  return {
    confirmed: stamps.map((stamp, at) => ({ stamp, revision: at + 1 })),
    ownReads: [{ wrote: 2, read: 3 }],
    log: events(),
    watched: [events()],
    views: [{ revision: 1, stamps: stampsOf('1.1') }, ending()],
    endings: [ending(), ending()],
  };
}

const failingChecks = (history: History) =>
  Object.entries(CHECKS).flatMap(([name, check]) => (check(history).length > 0 ? name : []));

it('passes a sound history', () => {
  expect(failingChecks(soundHistory())).toEqual([]);
});

it.each<[string, keyof typeof CHECKS, (history: History) => unknown]>([
  ['a lost write', 'noConfirmedWriteLost', (h) => h.confirmed.push({ stamp: '3.4', revision: 4 })],
  [
    'a reused revision',
    'noConfirmedWriteLost',
    (h) => h.confirmed.push({ stamp: '3.4', revision: 2 }),
  ],
  ['a gap', 'revisionsInOrder', (h) => h.watched[0].splice(1, 1)],
  ['a repeat', 'revisionsInOrder', (h) => (h.watched[0][1] = h.watched[0][0])],
  ['a swap', 'revisionsInOrder', (h) => h.watched[0].reverse()],
  ['a watcher left behind', 'revisionsInOrder', (h) => h.watched[0].pop()],
  ['half an event', 'appliesSeenWhole', (h) => delete h.watched[0][0].stamps['left-1']],
  ['a torn snapshot', 'appliesSeenWhole', (h) => (h.views[1].stamps['left-1'] = '1.1')],
  ['a stale read', 'ownWritesRead', (h) => h.ownReads.push({ wrote: 3, read: 2 })],
  ['a replica left behind', 'allEndEqual', (h) => (h.endings[0] = h.views[0])],
  ['a client that differs', 'allEndEqual', (h) => delete h.endings[1].stamps['right-2']],
])('finds %s, by %s alone', (_, check, plant) => {
  const history = soundHistory();
  plant(history);
  expect(failingChecks(history)).toEqual([check]);
});
