/** JSON is stored as text on both databases. The brand remembers what a column holds. */
export type Json<Value> = string & { readonly holds: Value };

export function toJson<Value>(value: Value): Json<Value> {
  return JSON.stringify(value) as Json<Value>;
}

export function fromJson<Value>(text: Json<Value>): Value {
  return JSON.parse(text) as Value;
}

export function fromOptionalJson<Value>(text: Json<Value> | null): Value | null {
  return text === null ? null : fromJson(text);
}
