/** Why a value cannot be read or written. */
export interface Refusal {
  readonly ok: false;
  readonly code: 'invalid-value' | 'out-of-range' | 'too-large';
  /** Ends a sentence about the value. It never quotes the value, which may be sensitive. */
  readonly reason: string;
  /** The element that the sentence is about, if not the whole value. */
  readonly element?: string;
  /** A likely correction, not yet checked. */
  readonly fix?: string;
}

/** Why a valid value is probably not what its author meant. */
export type Doubt = Pick<Refusal, 'reason' | 'element' | 'fix'>;

export const invalid = (reason: string): Refusal => ({ ok: false, code: 'invalid-value', reason });
export const outOfRange = (reason: string): Refusal => ({
  ...invalid(reason),
  code: 'out-of-range',
});
export const tooLarge = (reason: string): Refusal => ({ ...invalid(reason), code: 'too-large' });

/** The same complaint, about one element of a list or map. */
export function about<T extends Doubt>(element: string, complaint: T): T {
  return { ...complaint, element: complaint.element ?? element, fix: undefined };
}
