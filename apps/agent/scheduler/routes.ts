import type { FastifyInstance } from 'fastify';
import type { Context } from '../context.js';
import { addJsonRoute } from '../protocol.js';
import { filter, podOf, preempt } from './extender.js';
import { requirementOf } from './requirement.js';

/** Room for a few thousand whole Nodes. Larger clusters send names. */
const BODY_LIMIT = 64 * 2 ** 20;

export function addScheduler(server: FastifyInstance, { schemas, inventory }: Context): void {
  for (const [verb, answer] of Object.entries({ filter, preempt })) {
    addJsonRoute(server, {
      url: `/scheduler/${verb}`,
      bodyLimit: BODY_LIMIT,
      answer(args) {
        const requirement = requirementOf(podOf(args), schemas.client?.snapshot);
        return answer(args, requirement, inventory.nodes);
      },
      refuse: (message) => ({ Error: message }),
    });
  }
}
