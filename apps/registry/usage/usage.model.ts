import { applyDecorators } from '@nestjs/common';
import { Field, Int, ObjectType } from '@nestjs/graphql';
import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import { Type } from 'class-transformer';
import {
  ArrayMaxSize,
  IsArray,
  IsIn,
  IsInt,
  IsObject,
  IsString,
  Max,
  Min,
  ValidateNested,
} from 'class-validator';
import { USAGE_PLACES, type UsagePlace, type UsageReport } from '#core';
import { metered } from '../namespaces/metered.js';
import { Exposed } from '../platform/openapi/exposed.decorator.js';
import { ConnectionOf } from '../platform/paging/connection.js';
import { PageOf } from '../platform/paging/page.dto.js';

const MOST_USES = 100_000;
const MOST_COUNT = 2 ** 31 - 1;

function Count(description?: string): PropertyDecorator {
  const message = `must be a whole number from 0 to ${MOST_COUNT}`;
  return applyDecorators(
    Exposed(Int, { description }),
    IsInt({ message }),
    Min(0, { message }),
    Max(MOST_COUNT, { message }),
  );
}

@ObjectType()
class Use {
  @Exposed(String, { description: 'As the objects spell it.' })
  @IsString({ message: 'must be text' })
  key!: string;

  @Exposed(String, { oneOf: USAGE_PLACES })
  @IsIn(USAGE_PLACES, { message: `must be one of ${USAGE_PLACES.join(', ')}` })
  place!: UsagePlace;

  @Count()
  count!: number;
}

@ObjectType({ isAbstract: true })
@ApiSchema({ name: 'UsageReport' })
export class ReportModel implements UsageReport {
  @Count("The registry's revision when the scan began.")
  revision!: number;

  @Exposed([String], { description: 'The Kubernetes kinds that it covered; `*` is all.' })
  @IsString({ each: true, message: 'must be a list of text' })
  @IsArray({ message: 'must be a list' })
  kinds!: string[];

  @Count('How many objects it read. A scan of none is no evidence.')
  objects!: number;

  @Count('How many inputs it could not read. A scan that skipped any is no evidence.')
  skipped!: number;

  @Field(() => [Use], { middleware: [metered(({ uses }: UsageReport) => uses.length)] })
  @ApiProperty({ type: [Use] })
  @Type(() => Use)
  @ValidateNested()
  @IsObject({ each: true, message: 'must be a list of objects' })
  @ArrayMaxSize(MOST_USES, { message: `is over the limit of ${MOST_USES} entries` })
  @IsArray({ message: 'must be a list' })
  uses!: Use[];
}

@ObjectType('Source', { description: 'The latest scan of a cluster or repository.' })
@ApiSchema({ name: 'Source' })
export class SourceModel extends ReportModel {
  @Exposed(String)
  source!: string;

  @Exposed(String, { description: 'The name of the token that first reported it.' })
  owner!: string;

  @Exposed(String, { description: 'RFC 3339.' })
  reportedAt!: string;
}

export class SourcePage extends PageOf(SourceModel) {}

@ObjectType()
export class SourceConnection extends ConnectionOf(SourceModel) {}

export const KEY_FILTER = { description: 'Only the sources that use this key, and only its uses.' };
