import type { ArgumentMetadata, PipeTransform, Type } from '@nestjs/common';
import { plainToInstance } from 'class-transformer';
import { getMetadataStorage, validateSync, type ValidationError } from 'class-validator';
import { DomainError, type PathError } from '../errors/domain-error.js';

const PLAIN_TYPES = new Set<unknown>([undefined, Object, Array, String, Number, Boolean]);
const MOST_ERRORS = 100;

/**
 * Makes a body, query or set of GraphQL arguments into the class that its handler names, and
 * checks it with class-validator. A class with no rules only gets the fields: the deep copy that
 * checking needs would drop map keys such as `constructor` from free-form JSON.
 */
export class ClassPipe implements PipeTransform {
  private readonly checked = new Map<Type, boolean>();

  transform(value: unknown, { metatype, type }: ArgumentMetadata): unknown {
    if (!metatype || PLAIN_TYPES.has(metatype) || type === 'custom') return value;
    const Class = metatype as Type<object>;
    if (!this.hasRules(Class)) return Object.assign(new Class(), value);

    if (typeof value !== 'object' || value === null || Array.isArray(value)) {
      throw new DomainError('invalid-request', 'The body must be a JSON object.');
    }
    const instance = instanceOf(Class, value);
    const faults = validateSync(instance, {
      whitelist: true,
      forbidNonWhitelisted: true,
      stopAtFirstError: true,
    });
    const errors = pathErrorsOf(faults, '').slice(0, MOST_ERRORS);
    if (!errors[0]) return instance;
    throw new DomainError('invalid-request', `${errors[0].path}: ${errors[0].message}`, { errors });
  }

  private hasRules(Class: Type): boolean {
    const found =
      this.checked.get(Class) ??
      getMetadataStorage().getTargetValidationMetadatas(Class, '', true, false).length > 0;
    this.checked.set(Class, found);
    return found;
  }
}

function instanceOf(Class: Type<object>, value: object): object {
  try {
    return plainToInstance(Class, value);
  } catch {
    // class-transformer takes a nested `constructor` field for the class to build.
    throw new DomainError('invalid-request', 'The body has an unknown field named "constructor".');
  }
}

function pathErrorsOf(faults: ValidationError[], parent: string): PathError[] {
  return faults.flatMap(({ property, target, constraints = {}, children = [] }) => {
    const step = Array.isArray(target) ? `[${property}]` : `${parent && '.'}${property}`;
    const path = parent + step;
    const own = Object.entries(constraints).map(([rule, message]) => ({
      path,
      message: rule === 'whitelistValidation' ? 'is not a known field' : message,
    }));
    return [...own, ...pathErrorsOf(children, path)];
  });
}
