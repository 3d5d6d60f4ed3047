import { Args, Mutation, Resolver } from '@nestjs/graphql';
import { WriteArgs } from '../namespaces/write.params.js';
import { CurrentCaller } from '../platform/access/caller.decorator.js';
import type { Caller } from '../platform/access/caller.js';
import { Requires } from '../platform/access/requires.decorator.js';
import { COST } from '../platform/graphql/limits.js';
import { CatalogService } from './catalog.service.js';
import { InstallResult } from './install.model.js';

@Resolver()
export class CatalogResolver {
  constructor(private readonly service: CatalogService) {}

  @Mutation(() => InstallResult, {
    description: "Installs this release's catalog, keeping overrides.",
    complexity: COST.bulk,
  })
  @Requires('admin')
  installCatalog(@Args() args: WriteArgs, @CurrentCaller() caller: Caller): Promise<InstallResult> {
    return this.service.install(args.by(caller));
  }
}
