import { ObjectType } from '@nestjs/graphql';
import { ApplyResult } from '../namespaces/results.model.js';
import { Exposed } from '../platform/openapi/exposed.decorator.js';

@ObjectType()
export class SkippedNamespace {
  @Exposed(String)
  namespace!: string;

  @Exposed(String)
  reason!: string;
}

@ObjectType()
export class InstallResult extends ApplyResult {
  @Exposed([SkippedNamespace], { description: 'Those that users have taken over or deleted.' })
  skipped!: readonly SkippedNamespace[];
}
